/* Steer the fish to the pearls with the arrow keys. */
#include <brinebox.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 160, HEIGHT = 90 };
enum { WATER = 0x10406a, FISH = 0xff9040, PEARL = 0xf0f0ff, BEST = 0x5080b0 };

static uint32_t pixels[HEIGHT][WIDTH];
static char sprite[1024];
static bb_audio audio;
static int fish_x = WIDTH / 4, fish_y = HEIGHT / 2, score, best;

static int pearl_x(void) { return 10 + (110 + score * 53) % (WIDTH - 20); }
static int pearl_y(void) { return 15 + (30 + score * 37) % (HEIGHT - 25); }
static int clamp(int value, int most) { return value < 0 ? 0 : value > most ? most : value; }

/* Assets and saves are plain files. */
static int load(void) {
    FILE *file = fopen("fish.txt", "r");
    if (!file) return errno;
    fread(sprite, 1, sizeof sprite - 1, file);
    fclose(file);
    if ((file = fopen("best.txt", "r"))) {
        fscanf(file, "%d", &best);
        fclose(file);
    }
    return bb_audio_open(&(bb_audio_desc){.channels = 1, .format = BB_SAMPLES_INT16}, &audio);
}

static void eat_pearl(void) {
    int16_t blip[4000];
    for (int at = 0; at < 4000; at++) blip[at] = at % 60 < 30 ? 4000 - at : at - 4000;
    bb_audio_push(audio, blip, 4000, NULL);

    if (++score <= best) return;
    best = score;
    FILE *file = fopen("best.txt", "w");
    if (!file) return;
    fprintf(file, "%d", best);
    fclose(file);
}

static bool tick(void *user, const bb_input *input) {
    (void)user;
    fish_x += bb_key_is_down(input, BB_KEY_RIGHT) - bb_key_is_down(input, BB_KEY_LEFT);
    fish_y += bb_key_is_down(input, BB_KEY_DOWN) - bb_key_is_down(input, BB_KEY_UP);
    fish_x = clamp(fish_x, WIDTH);
    fish_y = clamp(fish_y, HEIGHT);
    if (abs(fish_x - pearl_x()) < 9 && abs(fish_y - pearl_y()) < 6) eat_pearl();
    return true;
}

static void fill(int left, int top, int width, int height, uint32_t colour) {
    for (int y = clamp(top, HEIGHT); y < clamp(top + height, HEIGHT); y++) {
        for (int x = clamp(left, WIDTH); x < clamp(left + width, WIDTH); x++) pixels[y][x] = colour;
    }
}

static bb_frame draw(void *user, float blend) {
    (void)user, (void)blend;
    fill(0, 0, WIDTH, HEIGHT, WATER);
    for (int mark = 0; mark < best; mark++) fill(3 + mark * 4, 3, 2, 2, mark < score ? PEARL : BEST);
    fill(pearl_x(), pearl_y(), 3, 3, PEARL);
    for (int at = 0, x = 0, y = 0; sprite[at]; at++, x++) {
        if (sprite[at] == '#') fill(fish_x - 7 + x, fish_y - 3 + y, 1, 1, FISH);
        if (sprite[at] == '\n') x = -1, y++;
    }
    return (bb_frame){.pixels = pixels, .width = WIDTH, .height = HEIGHT, .format = BB_PIXELS_BGRA};
}

int main(void) {
    bb_loop_desc game = {.surface = {.width = WIDTH, .height = HEIGHT}, .tick = tick, .draw = draw};
    int error = load();
    if (!error) error = bb_run(&game);
    if (error) fprintf(stderr, "cannot play: %s\n", strerror(error));
    return error != 0;
}
