/* Shared libraries, of which a game has those that `brinebox build` linked into it. */
#include "backend.h"

#include <dlfcn.h>

#if IS_SDL3
typedef SDL_SharedObject Library;
typedef SDL_FunctionPointer Function;
#else
typedef void Library;
typedef void *Function;
#endif

Library *SDL_LoadObject(const char *path) {
    Library *library = dlopen(path, RTLD_NOW);
    if (!library) SDL_SetError("cannot load %s: %s", path, dlerror());
    return library;
}

Function SDL_LoadFunction(Library *library, const char *name) {
    Function function = dlsym(library, name);
    if (!function) SDL_SetError("cannot load %s: %s", name, dlerror());
    return function;
}

void SDL_UnloadObject(Library *library) {
    if (library) dlclose(library);
}
