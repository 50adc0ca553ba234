/* What the page must know of a game before it can play it. */
#include "engine/host/machine.h"
#include "engine/web/exports.h"
#include "engine/web/page.h"

static void put(void *nowhere, const char *text) {
    (void)nowhere;
    page_put(text);
}

const text_sink to_page = {put, NULL};

void web_set_assets(const uint8_t *image, size_t size) {
    machine_set_assets(image, size);
}

void web_put_name(void) {
    page_put(the_words->name);
}

int web_button_count(void) {
    return words_button_count();
}

static void put_slots(const char *const *names) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        page_put(names[slot] ? names[slot] : "");
    }
}

void web_put_button(int bit) {
    const game_button *button = &the_words->buttons[bit];
    page_put(button->name);
    page_put(button->label);
    put_slots(button->keys);
    put_slots(button->controller);
}
