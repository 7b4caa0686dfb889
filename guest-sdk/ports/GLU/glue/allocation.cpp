// All that the NURBS code needs of C++'s library, so that a game in C need not link that.
#include <stdlib.h>

void *operator new(size_t size) {
    void *block = malloc(size);
    if (!block) abort();
    return block;
}

void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *block) noexcept { free(block); }
void operator delete(void *block, size_t) noexcept { free(block); }
void operator delete[](void *block) noexcept { free(block); }
void operator delete[](void *block, size_t) noexcept { free(block); }
extern "C" void __cxa_pure_virtual() { abort(); }
