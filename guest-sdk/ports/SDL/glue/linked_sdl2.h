/* What sdl12-compat asks of a platform in order to load SDL2. Here it is in the same module. */
#define SDL20_REQUIRED_VER 0
#define Loaded_SDL20 0
#define LoadSDL20Library() 1
#define LookupSDL20Sym(name) NULL
#define CloseSDL20Library()

/* Under their plain names, these would link OpenGL into every game. */
SDL_Renderer *create_renderer(SDL_Window *, int, Uint32) __asm__("SDL2_SDL_CreateRenderer_core");
SDL_GLContext create_context(SDL_Window *) __asm__("SDL2_SDL_GL_CreateContext_core");
#define SDL20_CreateRenderer create_renderer
#define SDL20_GL_CreateContext create_context
