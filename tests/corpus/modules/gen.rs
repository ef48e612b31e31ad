pub use::bfs_core::parse::size;
