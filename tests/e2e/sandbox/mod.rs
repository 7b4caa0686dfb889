mod arbitrary_calls;
mod compiling;
mod confinement;
mod hostile;
mod kills;
mod stalled_output;
mod text;
mod threads;
