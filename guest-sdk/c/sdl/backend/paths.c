/* A game's assets are in /, and its saves go under /home. */
#include "backend.h"

#include <sys/stat.h>

static char *make_save_folder(const char *organisation, const char *game) {
    if (!game) {
        SDL_InvalidParamError("app");
        return NULL;
    }
    if (!organisation) organisation = "";
    char *path;
    if (SDL_asprintf(&path, "/home/%s%s%s/", organisation, *organisation ? "/" : "", game) < 0) {
        return NULL;
    }
    for (char *slash = path + sizeof "/home"; (slash = SDL_strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) {
            SDL_SetError("cannot create %s: %s", path, strerror(errno));
            SDL_free(path);
            return NULL;
        }
    }
    return path;
}

/* In libc, for a game that `brinebox build` has installed. */
__attribute__((weak)) const char *__brinebox_program_path(void);

static char *program_folder(void) {
    char *path = SDL_strdup(__brinebox_program_path ? __brinebox_program_path() : "/");
    if (path) SDL_strrchr(path, '/')[1] = '\0';
    return path;
}

#if IS_SDL3

char *SDL_SYS_GetBasePath(void) { return program_folder(); }
char *SDL_SYS_GetExeName(void) { return SDL_strdup("game.wasm"); }
char *SDL_SYS_GetUserFolder(SDL_Folder) { return SDL_strdup("/home/"); }

char *SDL_SYS_GetPrefPath(const char *organisation, const char *game) {
    return make_save_folder(organisation, game);
}

#else

char *SDL_GetBasePath(void) { return program_folder(); }

char *SDL_GetPrefPath(const char *organisation, const char *game) {
    return make_save_folder(organisation, game);
}

#endif
