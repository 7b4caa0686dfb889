/* The system's cursors, and a game's own. */
#include "backend.h"

#include "events/SDL_events_c.h"

/* SDL's first twelve are in the player's order. These are the edges of a window, which SDL3 adds. */
static const bb_cursor_shape EDGES[] = {BB_CURSOR_RESIZE_NWSE, BB_CURSOR_RESIZE_NS, BB_CURSOR_RESIZE_NESW,
                                        BB_CURSOR_RESIZE_EW};

typedef struct {
    SDL_Cursor base;
    bb_cursor look;
    Uint32 pixels[];
} Cursor;

static const Cursor *shown;

void Brinebox_ApplyCursor(void) {
    if (Brinebox_Window && shown) bb_surface_set_cursor(Brinebox_Surface, &shown->look);
}

static Status show(SDL_Cursor *cursor) {
    if (cursor && (Cursor *)cursor != shown) {
        shown = (Cursor *)cursor;
        Brinebox_ApplyCursor();
    }
    Brinebox_HidePointer(!cursor);
    return SUCCESS;
}

static SDL_Cursor *create_system(SDL_SystemCursor id) {
    Cursor *cursor = SDL_calloc(1, sizeof *cursor);
    unsigned number = id, first_edge = BB_CURSOR_HAND + 1;
    if (cursor) cursor->look.shape = number < first_edge ? number : EDGES[(number - first_edge) % 4];
    return (SDL_Cursor *)cursor;
}

/* SDL gives ARGB. A picture that is too large is shrunk. */
static SDL_Cursor *create(SDL_Surface *picture, int hot_x, int hot_y) {
    int step = (SDL_max(picture->w, picture->h) + BB_CURSOR_SIDE - 1) / BB_CURSOR_SIDE;
    int width = (picture->w + step - 1) / step, height = (picture->h + step - 1) / step;
    Cursor *cursor = SDL_calloc(1, sizeof *cursor + width * height * sizeof(Uint32));
    if (!cursor) return NULL;
    cursor->look = (bb_cursor){0, cursor->pixels, width, height, hot_x / step, hot_y / step};
    for (int y = 0; y < height; y++) {
        const Uint32 *row = (const Uint32 *)((const Uint8 *)picture->pixels + y * step * picture->pitch);
        for (int x = 0; x < width; x++) {
            Uint32 argb = row[x * step];
            cursor->pixels[y * width + x] = (argb & 0xff00ff00) | (argb >> 16 & 0xff) | (argb & 0xff) << 16;
        }
    }
    return &cursor->base;
}

static void destroy(SDL_Cursor *cursor) {
    if ((Cursor *)cursor == shown) shown = NULL;
    SDL_free(cursor);
}

void Brinebox_InstallCursors(void) {
    SDL_Mouse *mouse = SDL_GetMouse();
    mouse->CreateCursor = create;
    mouse->CreateSystemCursor = create_system;
    mouse->FreeCursor = destroy;
    mouse->ShowCursor = show;
    SDL_SetDefaultCursor(create_system(0));
}
