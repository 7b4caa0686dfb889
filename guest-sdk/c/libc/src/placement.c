/* Where a program lies among its files, and the folder that it starts in. Many games find their data
 * from one or the other. Neither is known until the game is installed, so `brinebox build` writes them
 * over the blank below, in the finished module. Only what it builds links this file. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The program, its working folder, then folders to make. Each ends in a zero, and so does the list. */
char __brinebox_placement[1024] = "brinebox: this program is not placed";

/* Without volatile, the compiler would work out the answer, and drop the constructor. */
static bool is_placed(void) { return *(volatile char *)__brinebox_placement == '/'; }

/* Kept even if nothing calls it, or the linker would drop the constructor too. */
__attribute__((used)) const char *__brinebox_program_path(void) {
    return is_placed() ? __brinebox_placement : "/game.wasm";
}

static const char *after(const char *text) { return text + strlen(text) + 1; }

/* After libc's constructors, and before the game's. */
__attribute__((constructor(101))) static void move_in(void) {
    if (!is_placed()) return;
    const char *folder = after(__brinebox_placement);
    if (strcmp(folder, "/") != 0) chdir(folder);
    while (*(folder = after(folder))) mkdir(folder, 0700);
}

/* Weak, since only a program that is linked with --wrap=readlink has it. */
__attribute__((weak)) ssize_t __real_readlink(const char *path, char *target, size_t capacity);

ssize_t __wrap_readlink(const char *path, char *target, size_t capacity) {
    if (strcmp(path, "/proc/self/exe") != 0) return __real_readlink(path, target, capacity);
    size_t length = strnlen(__brinebox_program_path(), capacity);
    memcpy(target, __brinebox_program_path(), length);
    return length;
}
