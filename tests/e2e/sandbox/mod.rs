mod arbitrary_calls;
mod compiling;
mod confinement;
mod hostile;
mod kills;
mod text;
mod threads;
