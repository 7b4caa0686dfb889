/* Makes as many calls as its argument says, with work of uneven length between them, and tells the
 * page nothing until the last. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int count = atoi(argv[1]);
    for (int call = 0; call < count; call++) {
        char byte;
        assert(!getentropy(&byte, 1));
        for (volatile int work = rand() % 100000; work > 0; work--) {}
    }
    printf("%d calls\n", count);
}
