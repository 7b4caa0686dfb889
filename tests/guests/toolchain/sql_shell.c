/* Runs each line of its input as SQL on one database, and prints the first column of each row. */
#include <sqlite3.h>
#include <stdio.h>

static int print(void *, int, char **values, char **) { return puts(values[0]) < 0; }

int main(void) {
    sqlite3 *database;
    int error = sqlite3_open("scores.db", &database);
    for (char line[1024]; !error && fgets(line, sizeof line, stdin); fflush(stdout)) {
        error = sqlite3_exec(database, line, print, NULL, NULL);
    }
    if (error) fprintf(stderr, "%s\n", sqlite3_errmsg(database));
    return error || sqlite3_close(database);
}
