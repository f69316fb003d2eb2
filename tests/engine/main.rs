//! The engine through its public interface. One binary, so that it links once.

mod board;
mod evaluate;
mod known;
mod log;
mod solver;
