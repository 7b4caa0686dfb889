//! Panics two calls deep.

#[inline(never)]
fn load_level(number: usize) -> u8 {
    std::hint::black_box([1, 2, 3]).get(number).copied().expect("no such level")
}

fn main() {
    println!("{}", load_level(std::env::args().count() + 5));
}
