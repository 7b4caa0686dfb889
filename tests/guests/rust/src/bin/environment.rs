//! Prints its arguments and environment, copies its input, and exits with `$STATUS`.

fn main() {
    println!("{:?}", std::env::args().skip(1).collect::<Vec<_>>());
    println!("{:?}", std::env::vars().collect::<Vec<_>>());
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
    std::process::exit(std::env::var("STATUS").map_or(0, |status| status.parse().unwrap()));
}
