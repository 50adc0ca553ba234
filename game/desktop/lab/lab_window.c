#include "game/desktop/lab/lab_window.h"

#include "engine/aim/kit/source.h"
#include "engine/sdl/platform/key_names.h"
#include "engine/text/file.h"
#include "game/desktop/lab/controls.h"
#include "game/desktop/lab/page.h"
#include "game/desktop/lab/paint.h"
#include "game/desktop/lab/reading.h"

#include <math.h>

#define GRAB_RADIUS (12.0 * PAGE_ZOOM)
#define TITLE_BAR_ALLOWANCE 40

struct lab_window {
    desktop_state *desktop;
    lab_view *view;
    void (*dragging)(int16_t x, int16_t y); /* places what the mouse holds, or NULL */
    button_mask clicked;
    bool wants_csv;
    SDL_Texture *texture;
    SDL_Point former_size;
};

static void report_saving(lab_window *self, const char *path, const GError *error) {
    if (error) {
        desktop_warn(self->desktop, error->message);
    } else {
        desktop_say(self->desktop, "Saved %s", path);
    }
}

static void save_csv(lab_window *self) {
    g_autofree char *path = desktop_capture_path(self->desktop, "csv");
    g_autoptr(GError) error = NULL;
    lab_save_csv(self->view, path, &error);
    report_saving(self, path, error);
}

/* With the velocities at the lab's speed. */
static void save_source(lab_window *self) {
    int lane = lab_view_radar_lane(self->view);
    if (lane == NO_LANE || aim_grid_bytes(&self->view->grids[lane]) > ROUTINE_MOST_CELLS) {
        desktop_say(self->desktop, lane == NO_LANE ? "There is no radar among the methods"
                                                   : "This grid is too large for a Z80");
        return;
    }
    g_autoptr(aim_routine) routine = aim_routine_of_grid(
        &self->view->grids[lane], (uint8_t)(lab.settings[LAB_SPEED] * AIM_PIXEL));
    g_autofree char *text = aim_routine_source(routine, SYNTAX_ZILOG, " --format z80");
    g_autofree char *path = desktop_capture_path(self->desktop, "asm");
    g_autoptr(GError) error = NULL;
    file_write(path, text, strlen(text), &error);
    report_saving(self, path, error);
}

static void use(lab_window *self, const lab_control *control, bool forwards) {
    if (!control) {
        return;
    }
    if (control->action == DO_PRESS) {
        self->clicked |= (button_mask)control->which;
    }
    if (control->action == DO_SAVE_SOURCE) {
        save_source(self);
    }
    self->wants_csv |= control->action == DO_SAVE_CSV;
    self->desktop->wants_screenshot |= control->action == DO_SAVE_PNG;
    lab_control_use(self->view, control, forwards);
}

static void press_key(lab_window *self, const SDL_KeyboardEvent *press) {
    SDL_Keysym key = press->keysym;
    if (input_buttons_of_key(&self->desktop->options, key.scancode) != 0) {
        return;
    }
    const lab_control *control = lab_control_of_key(key_name(key.scancode));
    if (control && (!press->repeat || control->action == DO_STEP)) {
        use(self, control, !(key.mod & KMOD_SHIFT));
    }
}

static point mouse_on_page(const lab_window *self, int x, int y) {
    SDL_Point size = window_size(&self->desktop->window);
    SDL_Point pixel = window_pixel_at(&self->desktop->window, x, y);
    return lab_page_point(size.x, size.y, (point){pixel.x, pixel.y});
}

/* A new place is a new experiment, so the counts start again. */
static void drag_to(lab_window *self, point at) {
    self->dragging((int16_t)floor((at.x - PAGE_MARGIN) / PAGE_ZOOM),
                   (int16_t)floor((at.y - PAGE_TOP) / PAGE_ZOOM));
    lab_reset();
}

/* In the picture, a press on the turret takes the turret, and one elsewhere fetches the ship. */
static void press_mouse(lab_window *self, const SDL_MouseButtonEvent *press) {
    point at = mouse_on_page(self, press->x, press->y);
    box arena = PAGE_PICTURE;
    if (at.x < arena.x || at.x >= arena.x + arena.width || at.y < arena.y ||
        at.y >= arena.y + arena.height) {
        use(self, lab_control_at(at), press->button != SDL_BUTTON_RIGHT);
        return;
    }
    double to_turret = hypot(at.x - turret_on_page().x, at.y - turret_on_page().y);
    double to_ship = hypot(at.x - ship_on_page().x, at.y - ship_on_page().y);
    self->dragging = to_turret < MIN(GRAB_RADIUS, to_ship) ? lab_place_turret : lab_place_target;
    drag_to(self, at);
}

void lab_window_handle(lab_window *self, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        press_key(self, &event->key);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press_mouse(self, &event->button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        self->dragging = NULL;
    } else if (event->type == SDL_MOUSEMOTION && self->dragging) {
        drag_to(self, mouse_on_page(self, event->motion.x, event->motion.y));
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        g_clear_pointer(&self->texture, SDL_DestroyTexture);
    }
}

void lab_window_draw(lab_window *self) {
    lab_paint(self->view, self->desktop->window.renderer, &self->texture);
}

static void resize(SDL_Window *handle, SDL_Point size) {
    if (!(SDL_GetWindowFlags(handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))) {
        int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)SDL_GetWindowDisplayIndex(handle));
        SDL_SetWindowSize(handle, size.x, size.y);
        SDL_SetWindowPosition(handle, centre, centre);
    }
}

static SDL_Point size_for_page(SDL_Window *handle) {
    SDL_Rect screen = {0, 0, PAGE_WIDTH, PAGE_HEIGHT};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle), &screen);
    return (SDL_Point){MIN(PAGE_WIDTH, screen.w), MIN(PAGE_HEIGHT, screen.h - TITLE_BAR_ALLOWANCE)};
}

lab_window *lab_window_open(desktop_state *desktop, lab_view *view) {
    lab_window *self = g_new0(lab_window, 1);
    self->desktop = desktop;
    self->view = view;
    view->options = &desktop->options;
    SDL_GetWindowSize(desktop->window.handle, &self->former_size.x, &self->former_size.y);
    resize(desktop->window.handle, size_for_page(desktop->window.handle));
    return self;
}

void lab_window_close(lab_window *self) {
    if (!self->desktop->quit) {
        resize(self->desktop->window.handle, self->former_size);
    }
    g_clear_pointer(&self->texture, SDL_DestroyTexture);
    lab_view_free(self->view);
    g_free(self);
}

button_mask lab_window_take_buttons(lab_window *self) {
    button_mask clicked = self->clicked;
    self->clicked = 0;
    return clicked;
}

void lab_window_after_tick(lab_window *self) {
    lab_view_follow(self->view);
    /* Only now have the methods answered for what earlier keys changed. */
    if (self->wants_csv) {
        self->wants_csv = false;
        save_csv(self);
    }
}
