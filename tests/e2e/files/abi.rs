//! The C header against the player.

use brinebox_core::imports::{self, BRINEBOX};
use brinebox_tests::{Player, write};

#[test]
fn the_c_header_declares_every_import_with_its_signature() {
    let names =
        imports::all().filter(|(module, _)| *module == BRINEBOX).map(|(_, import)| import.name);
    let addresses: String = names.map(|name| format!("(void *)bb_sys_{name},")).collect();
    let player = Player::new();
    let source = format!(
        "#include <brinebox.h>\nvoid *volatile all[] = {{{addresses}}};\nint main(int n, char **) {{ return !all[n]; }}\n"
    );
    for (driver, file) in [("cc", "all.c"), ("c++", "all.cpp")] {
        write(
            player.path(file),
            source.replace("char **", "char **unused __attribute__((unused))"),
        );
        player
            .brinebox(&[driver, "-Wall", "-Wextra", "-pedantic", "-Werror", file, "-o", "all.wasm"])
            .ok();
        // The player refuses a module whose imports differ from its own.
        player.brinebox(&["run", "all.wasm", "--headless"]).ok();
    }
}

#[test]
fn a_flag_that_changes_the_layout_of_a_struct_is_refused_when_compiling() {
    let player = Player::new();
    write(player.path("main.c"), "#include <brinebox.h>\nint main(void) { return 0; }\n");
    let compiled = player.brinebox(&["cc", "-fshort-enums", "-c", "main.c"]);
    compiled.exits(1).says("brinebox_v1 needs sizeof(bb_key) == 4");
}
