/* reader KIB PASSES: opens the asset `large` once a pass, and reads so much of it in small pieces. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    char piece[1024];
    for (int pass = 0; argc == 3 && pass < atoi(argv[2]); pass++) {
        FILE *file = fopen("large", "rb");
        for (int count = 0; count < atoi(argv[1]); count++)
            if (!file || fread(piece, sizeof piece, 1, file) != 1) return 1;
        fclose(file);
    }
    return argc != 3;
}
