/* What sdl12-compat asks of a platform in order to load SDL2. Here it is in the same module. */
#define SDL20_REQUIRED_VER 0
#define Loaded_SDL20 0
#define LoadSDL20Library() 1
#define LookupSDL20Sym(name) NULL
#define CloseSDL20Library()
