//! The engine through its public interface. One binary, so that it links once.

mod board;
mod log;
