# What longjmp and C++'s throw raise. The compiler refers to these tags but never defines them.
    .tagtype __c_longjmp i32
    .globl __c_longjmp
__c_longjmp:

    .tagtype __cpp_exception i32
    .globl __cpp_exception
__cpp_exception:
