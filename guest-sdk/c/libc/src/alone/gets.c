#include <stdio.h>

#include "../fill_in.h"

FILL_IN char *gets(char *line) {
    char *end = line;
    int next;
    while ((next = getchar()) != EOF && next != '\n') *end++ = next;
    if (next == EOF && end == line) return NULL;
    *end = '\0';
    return line;
}
