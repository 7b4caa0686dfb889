//! OpenGL, as a game sees it.

use brinebox_tests::guest;

use super::{Subject, on_both_players};

on_both_players! {
    gl_keeps_the_rules_of_opengl_es,
    a_thread_draws_through_egl_and_hears_late_of_the_drivers_error,
}

fn gl_keeps_the_rules_of_opengl_es(subject: &impl Subject) {
    subject.publish_as(&guest::c("gl/rules.c", &["-lGLESv2"]), "id = 'game'", &[]);
    assert_eq!(subject.run("all"), "done");
}

fn a_thread_draws_through_egl_and_hears_late_of_the_drivers_error(subject: &impl Subject) {
    let module = guest::c("gl/frames.c", &["-lEGL", "-lGLESv2", "-DFROM_A_THREAD"]);
    subject.publish_as(&module, "id = 'game'", &[]);
    let printed = subject.run("66");
    assert_eq!(printed.split_once(' ').map(|(_, errors)| errors), Some("502"), "{printed}");
}
