//! Each errno, with its name in C.

use crate::model::*;

pub const ERRNO: Enum = enumeration! {
    /// The WASI error numbers that a game can get, from WASI's calls and Brinebox's own alike.
    Errno as "" {
        Access = 2 "EACCES",
        Again = 6 "EAGAIN",
        BadHandle = 8 "EBADF",
        Busy = 10 "EBUSY",
        Canceled = 11 "ECANCELED",
        Exists = 20 "EEXIST",
        Fault = 21 "EFAULT",
        FileTooBig = 22 "EFBIG",
        IllegalBytes = 25 "EILSEQ",
        Invalid = 28 "EINVAL",
        Io = 29 "EIO",
        IsDirectory = 31 "EISDIR",
        TooManyOpen = 33 "EMFILE",
        MessageSize = 35 "EMSGSIZE",
        NameTooLong = 37 "ENAMETOOLONG",
        NoDevice = 43 "ENODEV",
        NotFound = 44 "ENOENT",
        NoMemory = 48 "ENOMEM",
        NoSpace = 51 "ENOSPC",
        NotConnected = 53 "ENOTCONN",
        NotDirectory = 54 "ENOTDIR",
        NotEmpty = 55 "ENOTEMPTY",
        NotSocket = 57 "ENOTSOCK",
        NotSupported = 58 "ENOTSUP",
        Overflow = 61 "EOVERFLOW",
        Pipe = 64 "EPIPE",
        Range = 68 "ERANGE",
        NotSeekable = 70 "ESPIPE",
        TimedOut = 73 "ETIMEDOUT",
        CrossDevice = 75 "EXDEV",
    }
};
