#include "game/desktop/lab/lab_window.h"

#include "engine/aim/kit/source.h"
#include "engine/sdl/platform/key_names.h"
#include "engine/text/file.h"
#include "game/desktop/lab/controls.h"
#include "game/desktop/lab/export.h"
#include "game/desktop/lab/paint.h"
#include "game/desktop/lab/screen.h"
#include "game/panel/reading.h"

#define TITLE_BAR_ALLOWANCE 40

struct lab_window {
    desktop_state *desktop;
    lab_view *view;
    lab_placer *dragging; /* places what the mouse holds, or NULL */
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
    if (path) {
        lab_save_csv(self->view, path, &error);
        report_saving(self, path, error);
    }
}

/* With the velocities at the lab's speed. */
static void save_source(lab_window *self) {
    int entrant = lab_view_radar_entrant(self->view);
    if (entrant == NO_ENTRANT || aim_grid_bytes(&self->view->grids[entrant]) > ROUTINE_MOST_CELLS) {
        desktop_say(self->desktop, entrant == NO_ENTRANT ? "There is no radar among the methods"
                                                         : "This grid is too large for a Z80");
        return;
    }
    g_autoptr(aim_routine) routine = aim_routine_of_grid(
        &self->view->grids[entrant], (uint8_t)(lab.settings[LAB_SPEED] * AIM_PIXEL));
    g_autofree char *text = aim_routine_source(routine, SYNTAX_ZILOG, " --format z80");
    g_autofree char *path = desktop_capture_path(self->desktop, "asm");
    g_autoptr(GError) error = NULL;
    if (path) {
        file_write(path, text, strlen(text), &error);
        report_saving(self, path, error);
    }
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

static point mouse_on_panel(const lab_window *self, int x, int y) {
    SDL_Point size = window_size(&self->desktop->window);
    SDL_Point pixel = window_pixel_at(&self->desktop->window, x, y);
    return lab_screen_point(size.x, size.y, (point){pixel.x, pixel.y});
}

static void press_mouse(lab_window *self, const SDL_MouseButtonEvent *press) {
    point at = mouse_on_panel(self, press->x, press->y);
    box arena = PANEL_PICTURE;
    if (at.x < arena.x || at.x >= arena.x + arena.width || at.y < arena.y ||
        at.y >= arena.y + arena.height) {
        use(self, lab_control_at(at), press->button != SDL_BUTTON_RIGHT);
        return;
    }
    self->dragging = lab_grab(self->view, at);
    lab_drag(self->dragging, at);
}

void lab_window_handle(lab_window *self, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        press_key(self, &event->key);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press_mouse(self, &event->button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        self->dragging = NULL;
    } else if (event->type == SDL_MOUSEMOTION && self->dragging) {
        lab_drag(self->dragging, mouse_on_panel(self, event->motion.x, event->motion.y));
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

static SDL_Point size_for_panel(SDL_Window *handle) {
    SDL_Rect screen = {0, 0, PANEL_WIDTH, PANEL_HEIGHT};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle), &screen);
    return (SDL_Point){MIN(PANEL_WIDTH, screen.w),
                       MIN(PANEL_HEIGHT, screen.h - TITLE_BAR_ALLOWANCE)};
}

lab_window *lab_window_open(desktop_state *desktop, lab_view *view) {
    lab_window *self = g_new0(lab_window, 1);
    self->desktop = desktop;
    self->view = view;
    lab_controls_name_keys(&desktop->options);
    SDL_GetWindowSize(desktop->window.handle, &self->former_size.x, &self->former_size.y);
    resize(desktop->window.handle, size_for_panel(desktop->window.handle));
    return self;
}

void lab_window_close(lab_window *self) {
    if (!self->desktop->quit) {
        resize(self->desktop->window.handle, self->former_size);
    }
    g_clear_pointer(&self->texture, SDL_DestroyTexture);
    lab_controls_name_keys(NULL);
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
