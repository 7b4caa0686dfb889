//! What GCC lets an old game get away with needs no flag here.

use brinebox_tests::{Player, guest};

use super::{text, with_files, words};

/// Builds each way, and checks what the program prints.
#[track_caller]
fn prints(player: &Player, builds: &[&str], expected: &str) {
    for build in builds {
        player.brinebox(&words(&format!("{build} -o game.wasm"))).ok();
        assert_eq!(player.brinebox(&words("run game.wasm")).ok().stdout, expected, "{build}");
    }
}

#[test]
fn a_function_may_be_called_through_a_pointer_of_another_type() {
    let player = Player::new();
    let released_flag = "-femulate-function-pointer-casts";
    for flags in [&["-g"][..], &["-g", "-flto", released_flag], &["-g", "-pthread", "-mtail-call"]]
    {
        let module = guest::c("toolchain/pointer_casts.c", flags);
        let run = player.brinebox(&["run", text(&module)]).ok();
        run.prints("7\n-5 0\n1099511627771.5\n1 2 3\nsame\n");
        let crash = player.brinebox(&["run", text(&module), "--", "crash"]).exits(134);
        crash.says("crashes").says("pointer_casts.c:17").says("pointer_casts.c:38");
    }
}

#[test]
fn a_function_may_be_declared_wrongly_or_not_at_all() {
    let main = "int reset(); void (*volatile later)(), (*volatile table)() = reset; extern float halve();\n\
                void main() { int now = time(0); reset(1, 2.0); score(3); later = reset; later(); table();\n\
                chain(); printf(\"%d %.1f\\n\", now != 0, halve(7, 5.0)); }";
    let other = "#include <stdio.h>\n#include <time.h>\n\
                 void reset(void) { printf(\"%d \", time(0) > 0); }\n\
                 void score(long long points, int bonus) { printf(\"%lld \", points); }\n\
                 void chain(void) { srand(1); }\n\
                 double halve(double value) { return value / 2; }";
    let player = with_files(&[("main.c", main), ("other.c", other)]);
    let builds = [
        "cc main.c other.c",
        "cc -O2 -s -pthread main.c other.c",
        "cc -O2 -flto main.c other.c",
        "cc -O2 -flto=thin main.c other.c",
    ];
    prints(&player, &builds, "1 3 1 1 1 2.5\n");
}

#[test]
fn a_wrong_declaration_links_beside_a_weak_function_that_is_absent() {
    let main = "__attribute__((weak)) void absent(void); int greet(), (*volatile later)() = greet;\n\
                int main(void) { if (!absent) greet(1), later(); }";
    let other = "#include <stdio.h>\nvoid greet(void) { printf(\"hi\"); }";
    prints(&with_files(&[("main.c", main), ("other.c", other)]), &["cc main.c other.c"], "hihi");
}

#[test]
fn a_pointer_survives_a_wrong_call_in_code_that_is_never_used() {
    let main = "int greet(), absent(); void unused() { greet(1); absent(); }\n\
                int (*volatile handler)() = greet; int main(void) { handler(); }";
    let other = "#include <stdio.h>\nvoid greet(void) { printf(\"hello\"); }";
    let player = with_files(&[("main.c", main), ("other.c", other)]);
    prints(
        &player,
        &[
            "cc main.c other.c",
            "cc -O2 -pthread other.c main.c",
            "cc -O2 -flto=thin main.c other.c",
        ],
        "hello",
    );
}

#[test]
fn a_variable_in_two_files_is_one_as_large_as_the_larger() {
    let first = "#include <stdio.h>\nint lives, map[1], next[9]; static int own; int sum(void);\n\
                 int main(void) { map[0] = 4; own++; int total = sum();\n\
                 for (int i = 0; i < 9; i++) total += next[i]; printf(\"%d\", lives + total + own); }";
    let second = "int lives = 30, map[MAP]; static int own;\n\
                  int sum(void) { for (int i = 1; i < MAP; i++) map[i] = 1; return map[0] + own++; }";
    let player = with_files(&[("a.c", first), ("b.c", second)]);
    player.brinebox(&words("cc -DMAP=1 -fno-common a.c b.c")).exits(1).says("duplicate symbol");
    player.brinebox(&words("cc -c a.c -o /dev/null")).ok();
    player.brinebox(&words("cc -DMAP=9 -c a.c b.c")).ok();
    let builds = [
        "cc a.o b.o",
        "cc b.o a.o",
        "cc -DMAP=1 -fcommon -O2 -g -flto a.c b.c",
        "cc -DMAP=1 -O2 -flto=thin a.c b.c",
    ];
    prints(&player, &builds, "35");
}

#[test]
fn inline_functions_link_under_either_meaning() {
    let main = "#include \"plain.h\"\n#include <stdio.h>\nint old(void), new(void), one(void), two(void);\n\
                int main(void) { printf(\"%d\", plain() + old() + new() + one() + two()); }";
    let player = with_files(&[
        ("plain.h", "inline int plain(void) { return 1; }"),
        ("marked.h", "extern inline int marked(void) { return 2; }"),
        ("main.c", main),
        ("old.c", "#include \"plain.h\"\ninline int old(void) { return 10 + plain(); }"),
        ("new.c", "extern inline int new(void) { return 20; }"),
        ("one.c", "#include \"marked.h\"\nint one(void) { return marked(); }"),
        ("two.c", "#include \"marked.h\"\nint two(void) { return marked(); }"),
    ]);
    let builds = [
        "cc main.c old.c new.c one.c two.c",
        "cc -O2 -flto main.c old.c new.c one.c two.c",
        "cc -O2 -flto=thin main.c old.c new.c one.c two.c",
    ];
    prints(&player, &builds, "36");
}

#[test]
fn a_game_may_use_the_name_of_a_call_for_something_else() {
    let source = "int pause, wait = 2, error; void kill(int *foe) { *foe = 0; } void sync(int a) {}\n\
                  main() { kill(&wait); signal(2, 0); system(0); printf(\"%d\", pause + wait); }";
    prints(&with_files(&[("main.c", source)]), &["cc main.c"], "0");
}

#[test]
fn old_cxx_builds_beside_new() {
    let old = "#include <cstdio>\n#include <memory>\nusing namespace std;\n\
               typedef unsigned char byte; struct Ship { int Ship::hull() throw(int) { return 3; } };\n\
               int draw() { register int n = 300; byte bytes[] = {n}; char *name = \"ship\";\n\
               auto_ptr<Ship> ship(new Ship); printf(\"%s %d %d \", name, bytes[0], ship->hull()); }\n\
               void level(int) { printf(\"1 \"); } void tick() { printf(\"2 \"); }";
    let new = "#include <cstdio>\n#include <optional>\nint draw(), tick();\n\
               int main() { draw(); tick(); std::printf(\"%d\", std::optional(5).value()); }";
    let player = with_files(&[("old.cpp", old), ("new.cpp", new), ("bad.cpp", "int x = y;")]);
    prints(&player, &["c++ -O2 old.cpp new.cpp"], "ship 44 3 2 5");
    player.brinebox(&words("c++ -c bad.cpp")).exits(1).says("undeclared identifier 'y'");
}

#[test]
fn cxx_that_counted_on_an_old_gccs_library_builds() {
    let source = "#include <list>\n\
                  struct Score { int points; bool operator<(const Score &s) { return points < s.points; } };\n\
                  struct Log { Log(const char *text) { printf(\"%zu \", strlen(text)); } };\n\
                  int main() { Log::Log(\"four\");\n\
                  std::list<Score> all{{2}, {1}}; all.sort(); printf(\"%d\", all.front().points); }";
    prints(&with_files(&[("old.cpp", source)]), &["c++ old.cpp"], "4 1");
}

#[test]
fn a_game_may_have_its_own_version_of_what_old_libcs_lacked() {
    let source = "#include <stdio.h>\n#include <string.h>\n\
                  static void strlcpy(char *to) { *to = 'a'; }\n\
                  int main() { char text[2] = \"\"; strlcpy(text); printf(\"%s\", text); }";
    let player = with_files(&[
        ("own.c", source),
        ("own.cpp", &source.replace("*to)", "*to, const char * = 0, size_t = 0)")),
    ]);
    ["cc own.c", "c++ own.cpp"].into_iter().for_each(|build| prints(&player, &[build], "a"));
}

#[test]
fn what_glibcs_headers_bring_in_need_not_be_included() {
    let source = "#include <dirent.h>\n#include <libintl.h>\n#include <stdio.h>\nchar path[PATH_MAX];\n\
                  int main() { printf(\"%s\", setlocale(LC_ALL, \"C\")); }";
    let player = with_files(&[("brief.c", source), ("brief.cpp", source)]);
    ["cc brief.c", "c++ brief.cpp"].into_iter().for_each(|build| prints(&player, &[build], "C"));
}

#[test]
fn a_file_named_version_does_not_hide_the_librarys_header() {
    let source = "#include <cstdio>\n#include <optional>\n\
                  int main() { std::printf(\"%d\", std::optional(5).value()); }";
    let player = with_files(&[("main.cpp", source), ("src/version", "1.3\n")]);
    prints(&player, &["c++ -Isrc main.cpp"], "5");
}

#[test]
fn the_time_may_be_kept_in_a_long() {
    let source = "#include <stdio.h>\n#include <time.h>\nlong kept[] = {0, 7, 86400, 7};\n\
                  int main() { time(kept); printf(\"%d %ld %d\", time(NULL) - *kept < 999, kept[1], \
                  gmtime(kept + 2)->tm_mday); }";
    let player = with_files(&[("long.c", source), ("long.cpp", source)]);
    ["cc long.c", "c++ long.cpp"].into_iter().for_each(|build| prints(&player, &[build], "1 7 2"));
}

#[test]
fn flags_for_x86_gcc_and_gnu_ld_are_ignored() {
    let player = with_files(&[("main.c", "int main(void) { printf(\"%.0f\", sqrt(81)); }")]);
    let build = "cc -lm main.c -m64 -march=i686 -mtune=k8 -msse2 -mfpmath=sse -malign-double -pg -O6 \
                 -fforce-mem -fno-tree-pre -funroll-all-loops -rdynamic -static -Wlogical-op \
                 -Wl,-rpath-link,lib,--version-script=none,--hash-style=sysv,-z,now,-m,elf_i386,-pie";
    prints(&player, &[build], "9");
    player.brinebox(&words("cc -c main.c -fforce-mem")).ok().says("ignoring -fforce-mem");
}

#[test]
fn long_double_is_printed_and_read() {
    let player = with_files(&[
        ("out.c", "#include <stdio.h>\nint main(void) { printf(\"%.21Lg\", 1 + 1e-20L); }"),
        (
            "in.c",
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n\
             printf(\"1.%020d\", (int)((strtold(\"1.00000000000000000001\", 0) - 1) * 1.1e20L)); }",
        ),
    ]);
    let builds = ["cc out.c", "cc -s in.c", "cc out.c -lc-printscan-long-double"];
    prints(&player, &builds, "1.00000000000000000001");
}

#[test]
fn a_game_that_starts_a_thread_has_threads() {
    let posix = "#include <pthread.h>\n#include <stdio.h>\nvoid say(char *text) { puts(text); }\n\
                 int main(void) { pthread_t t; pthread_create(&t, 0, say, \"ran\"); pthread_join(t, 0); }";
    let c11 = "#include <stdio.h>\n#include <threads.h>\nint say(void *text) { return puts(text); }\n\
               int main(void) { thrd_t t; thrd_create(&t, say, \"ran\"); thrd_join(t, 0); }";
    let sdl = "#include <SDL.h>\nint say(void *text) { return puts(text); }\n\
               int main(void) { SDL_WaitThread(SDL_CreateThread(say, \"\", \"ran\"), 0); }";
    let player = with_files(&[("posix.c", posix), ("c11.c", c11), ("sdl.c", sdl)]);
    player.brinebox(&words("cc -c -flto posix.c")).ok();
    prints(&player, &["cc posix.o", "cc c11.c", "cc -lSDL2 sdl.c"], "ran\n");
}

#[test]
fn cxx_may_use_a_name_that_std_has_since_taken() {
    let source = "#include <cstdio>\n#include <vector>\nusing namespace std;\nenum { start, end };\n\
                  int main() { vector<int> modes(2, end); const char *name = \"pond\";\n\
                  if (name > 0) printf(\"%d %d\", end + end, int(modes.end() - modes.begin())); }";
    prints(&with_files(&[("old.cpp", source)]), &["c++ old.cpp"], "2 2");
}

#[test]
fn a_header_that_refuses_unknown_systems_takes_its_branch_for_linux_except_in_a_check() {
    let source = "#include <stdio.h>\n#ifdef __linux__\n#define SEPARATOR \"/\"\n#else\n\
                  #  error unknown system\n#endif\nint main() { printf(SEPARATOR); }";
    let player = with_files(&[("a.c", source), ("a.cpp", source), ("conftest.c", source)]);
    prints(&player, &["cc a.c", "c++ a.cpp"], "/");
    player.brinebox(&words("cc -c conftest.c")).exits(1).says("unknown system");
}
