/* Runs the Lua script that is its argument. */
#include <lauxlib.h>
#include <lualib.h>

int main(int, char **arguments) {
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    int failed = luaL_dofile(lua, arguments[1]);
    if (failed) fprintf(stderr, "%s\n", lua_tostring(lua, -1));
    lua_close(lua);
    return failed;
}
