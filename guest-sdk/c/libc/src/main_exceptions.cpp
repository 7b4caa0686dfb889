/* An exception that leaves main would leave the module, and nobody would learn what it was. The
 * linker puts this around main, so that std::terminate is called as on other systems. */
#include <exception>

extern "C" int __real___main_void();

extern "C" int __wrap___main_void() {
    try {
        return __real___main_void();
    } catch (...) {
        std::terminate();
    }
}
