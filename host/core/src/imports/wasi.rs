use super::{Import, import_table};
use crate::wasi::{descriptor, directory, metadata, open, poll, process, read, write};

#[rustfmt::skip]
pub const IMPORTS: &[Import] = import_table! {
    process::args_get(pointers: u32, strings: u32);
    process::args_sizes_get(count_out: u32, size_out: u32);
    process::environ_get(pointers: u32, strings: u32);
    process::environ_sizes_get(count_out: u32, size_out: u32);
    process::clock_res_get(clock: u32, out: u32);
    process::clock_time_get(clock: u32, precision: u64, out: u32);
    process::random_get(buffer: u32, length: u32);
    process::proc_exit(status: i32);
    process::proc_raise(signal: u32);
    process::sched_yield();
    poll::poll_oneoff(subscriptions: u32, events: u32, count: u32, count_out: u32);

    open::path_open(
        fd: u32, lookup: u32, path: u32, length: u32, how: u32,
        rights: u64, inherited: u64, flags: u32, fd_out: u32
    );
    read::fd_read(fd: u32, vectors: u32, count: u32, out: u32);
    read::fd_pread(fd: u32, vectors: u32, count: u32, offset: u64, out: u32);
    read::fd_advise(fd: u32, offset: u64, length: u64, advice: u32);
    write::fd_write(fd: u32, vectors: u32, count: u32, out: u32);
    write::fd_pwrite(fd: u32, vectors: u32, count: u32, offset: u64, out: u32);
    write::fd_allocate(fd: u32, offset: u64, length: u64);
    write::fd_filestat_set_size(fd: u32, size: u64);
    write::fd_sync(fd: u32);
    write::fd_datasync(fd: u32);

    descriptor::fd_close(fd: u32);
    descriptor::fd_renumber(from: u32, to: u32);
    descriptor::fd_seek(fd: u32, offset: i64, whence: u32, out: u32);
    descriptor::fd_tell(fd: u32, out: u32);
    descriptor::fd_fdstat_get(fd: u32, out: u32);
    descriptor::fd_fdstat_set_flags(fd: u32, flags: u32);
    descriptor::fd_fdstat_set_rights(fd: u32, rights: u64, inherited: u64);
    descriptor::fd_prestat_get(fd: u32, out: u32);
    descriptor::fd_prestat_dir_name(fd: u32, buffer: u32, length: u32);
    descriptor::sock_accept(fd: u32, flags: u32, out: u32);
    descriptor::sock_recv(fd: u32, vectors: u32, count: u32, flags: u32, out: u32, flags_out: u32);
    descriptor::sock_send(fd: u32, vectors: u32, count: u32, flags: u32, out: u32);
    descriptor::sock_shutdown(fd: u32, how: u32);

    metadata::fd_filestat_get(fd: u32, out: u32);
    metadata::fd_filestat_set_times(fd: u32, accessed: u64, modified: u64, which: u32);
    metadata::path_filestat_get(fd: u32, lookup: u32, path: u32, length: u32, out: u32);
    metadata::path_filestat_set_times(
        fd: u32, lookup: u32, path: u32, length: u32, accessed: u64, modified: u64, which: u32
    );

    directory::fd_readdir(fd: u32, buffer: u32, capacity: u32, cookie: u64, out: u32);
    directory::path_create_directory(fd: u32, path: u32, length: u32);
    directory::path_remove_directory(fd: u32, path: u32, length: u32);
    directory::path_unlink_file(fd: u32, path: u32, length: u32);
    directory::path_rename(fd: u32, path: u32, length: u32, to_fd: u32, to: u32, to_length: u32);
    directory::path_link(fd: u32, lookup: u32, path: u32, length: u32, to_fd: u32, to: u32, to_length: u32);
    directory::path_symlink(target: u32, target_length: u32, fd: u32, path: u32, length: u32);
    directory::path_readlink(fd: u32, path: u32, length: u32, buffer: u32, capacity: u32, out: u32);
};
