/* A window in SDL2 or SDL3, which says what happens to it. Arguments: `resizable`, `fullscreen`,
 * `exclusive`, `sizeless`, `logical` and `halving` shape it; `pace` reports its frame rate; `ask`
 * starts with a message box.
 * Keys: F toggles fullscreen, G grows the window, L toggles mouse-look, H hides the pointer, W warps it,
 * C and T set cursors, B shows a message box, and S prints the state. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include <SDL.h>

#if SDL_MAJOR_VERSION == 2
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_KMOD_CAPS KMOD_CAPS
#define SDL_KMOD_NUM KMOD_NUM
#define SDL_SYSTEM_CURSOR_TEXT SDL_SYSTEM_CURSOR_IBEAM
#define SDL_GetRenderOutputSize SDL_GetRendererOutputSize
#define SDL_HideCursor() SDL_ShowCursor(SDL_DISABLE)
#define KEY(event) (event).key.keysym.sym
#define IS_RESIZE(event) ((event).type == SDL_WINDOWEVENT && (event).window.event == SDL_WINDOWEVENT_RESIZED)
#define FULLSCREEN SDL_WINDOW_FULLSCREEN_DESKTOP
#define SET_LOGICAL_SIZE(...) SDL_RenderSetLogicalSize(renderer, __VA_ARGS__)
typedef int Coordinate;
#else
#define KEY(event) (event).key.key
#define IS_RESIZE(event) ((event).type == SDL_EVENT_WINDOW_RESIZED)
#define FULLSCREEN SDL_WINDOW_FULLSCREEN
#define SET_LOGICAL_SIZE(...) SDL_SetRenderLogicalPresentation(renderer, __VA_ARGS__, SDL_LOGICAL_PRESENTATION_LETTERBOX)
typedef float Coordinate;
#endif

enum { WIDTH = 480, HEIGHT = 300 };

static char **arguments;
static SDL_Window *window;
static SDL_Renderer *renderer;
static bool looking;
static int turned;

static bool has(const char *word) {
    for (char **argument = arguments; *argument; argument++) {
        if (strcmp(*argument, word) == 0) return true;
    }
    return false;
}

#if SDL_MAJOR_VERSION == 2

static SDL_DisplayMode current_mode(void) {
    SDL_DisplayMode mode;
    assert(SDL_GetCurrentDisplayMode(0, &mode) == 0);
    return mode;
}

static void list_modes(void) {
    SDL_DisplayMode mode;
    for (int i = 0; SDL_GetDisplayMode(0, i, &mode) == 0; i++) printf(" %dx%d", mode.w, mode.h);
}

static void open_window(Uint32 flags) {
    window = SDL_CreateWindow("window", 0, 0, WIDTH * !has("sizeless"), HEIGHT, flags | has("exclusive") * SDL_WINDOW_FULLSCREEN);
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
}

static SDL_Surface *surface_of(Uint32 *pixels, int side) {
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels, side, side, 32, 4 * side, SDL_PIXELFORMAT_ARGB8888);
}

#else

static SDL_DisplayMode current_mode(void) { return *SDL_GetCurrentDisplayMode(SDL_GetPrimaryDisplay()); }

static void list_modes(void) {
    SDL_DisplayMode **modes = SDL_GetFullscreenDisplayModes(SDL_GetPrimaryDisplay(), NULL);
    for (; *modes; modes++) printf(" %dx%d", (*modes)->w, (*modes)->h);
}

static void open_window(SDL_WindowFlags flags) {
    window = SDL_CreateWindow("window", WIDTH * !has("sizeless"), HEIGHT, flags);
    renderer = SDL_CreateRenderer(window, NULL);
    SDL_SetRenderVSync(renderer, 1);
    SDL_DisplayMode mode;
    if (has("exclusive") && SDL_GetClosestFullscreenDisplayMode(SDL_GetPrimaryDisplay(), 640, 480, 0, false, &mode)) {
        assert(SDL_SetWindowFullscreenMode(window, &mode) && SDL_SetWindowFullscreen(window, true));
    }
}

static SDL_Surface *surface_of(Uint32 *pixels, int side) {
    return SDL_CreateSurfaceFrom(side, side, SDL_PIXELFORMAT_ARGB8888, pixels, 4 * side);
}

#endif

static void print_state(void) {
    SDL_DisplayMode mode = current_mode();
    int width, height, drawn_width, drawn_height;
    SDL_GetWindowSize(window, &width, &height);
    SDL_GetRenderOutputSize(renderer, &drawn_width, &drawn_height);
    assert(width == drawn_width && height == drawn_height);
    printf("window %dx%d on %dx%d at %d Hz\n", width, height, mode.w, mode.h, (int)mode.refresh_rate);
    printf("caps %d num %d\n", !!(SDL_GetModState() & SDL_KMOD_CAPS), !!(SDL_GetModState() & SDL_KMOD_NUM));
}

static void ask(void) {
    const SDL_MessageBoxButtonData buttons[] = {{SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT, 10, "Keep playing"},
                                                {0, 20, "Discard"},
                                                {SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT, 30, "Save"}};
    const char *text = "Your voyage has not been saved since the <b>harbour</b>.\n\x1b[2JSave it before leaving?";
    SDL_MessageBoxData box = {SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT, window, "Leave?", text, 3, buttons};
    int choice = 0;
    SDL_ShowMessageBox(&box, &choice);
    printf("chose %d\n", choice);
}

static void press(SDL_Keycode key) {
    static Uint32 pixels[20 * 20];
    static bool fullscreen;
    if (key == 'f') SDL_SetWindowFullscreen(window, (fullscreen ^= 1) != has("fullscreen") ? FULLSCREEN : 0);
    if (key == 'g') SDL_SetWindowSize(window, 600, 380);
    if (key == 'h') SDL_HideCursor();
    if (key == 'w') SDL_WarpMouseInWindow(window, 30, 40);
    if (key == 'l' && (looking ^= 1)) SDL_WarpMouseInWindow(window, WIDTH / 2, HEIGHT / 2);
    if (key == 't') SDL_SetCursor(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_TEXT));
    if (key == 'c') {
        for (int i = 0; i < 20 * 20; i++) pixels[i] = i == 5 * 20 + 3 ? 0xffff8000 : 0xff0000ff;
        SDL_SetCursor(SDL_CreateColorCursor(surface_of(pixels, 20), 3, 5));
    }
    if (key == 'b') ask();
    if (key == 's') print_state();
    if (key >= 'a' && key <= 'z') printf("pressed %c\n", (char)key);
}

static void look_around(void) {
    Coordinate x, y;
    SDL_GetMouseState(&x, &y);
    if (x != WIDTH / 2) printf("turned %d\n", turned += x - WIDTH / 2);
    SDL_WarpMouseInWindow(window, WIDTH / 2, HEIGHT / 2);
}

static void count_frame(void) {
    static int frames;
    static Uint64 start;
    if (frames++ % 60) return;
    Uint64 now = SDL_GetPerformanceCounter();
    if (start) printf("rate %d\n", (int)(60.0 * SDL_GetPerformanceFrequency() / (now - start) + 0.5));
    start = now;
}

int main(int, char **words) {
    arguments = words;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (has("ask")) ask();
    SDL_Init(SDL_INIT_VIDEO);
    printf("modes");
    list_modes();
    puts("");
    open_window(has("resizable") * SDL_WINDOW_RESIZABLE | has("fullscreen") * FULLSCREEN);
    assert(renderer);
    if (has("logical")) SET_LOGICAL_SIZE(WIDTH / 2, HEIGHT / 2);
    for (bool is_first = true;; is_first = false) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return puts("quit"), 0;
            if (event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat) press(KEY(event));
            if (IS_RESIZE(event)) printf("resized %dx%d\n", event.window.data1, event.window.data2);
            if (event.type == SDL_EVENT_MOUSE_MOTION && !looking) {
                printf("mouse %d,%d\n", (int)event.motion.x, (int)event.motion.y);
            }
        }
        if (is_first) print_state();
        int width, height;
        SDL_GetWindowSize(window, &width, &height);
        if (has("halving")) SET_LOGICAL_SIZE(width / 2, height / 2);
        if (looking) look_around();
        if (has("pace")) count_frame();
        SDL_SetRenderDrawColor(renderer, 20, 90, 160, 255);
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
    }
}
