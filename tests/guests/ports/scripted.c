/* Runs main.lua from data.zip, through PhysicsFS, and keeps what it returns in a saved file. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>
#include <physfs.h>

static const char *read_whole(const char *path) {
    static char text[256];
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) return "nothing";
    text[PHYSFS_readBytes(file, text, sizeof text - 1)] = '\0';
    PHYSFS_close(file);
    return text;
}

int main(int count, char **arguments) {
    assert(PHYSFS_init(arguments[0]) && PHYSFS_setSaneConfig("studio", "scripted", "zip", 0, 0));
    printf("%s was saved\n", read_whole("result"));

    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    assert(luaL_dostring(lua, read_whole("main.lua")) == 0);
    const char *result = lua_tostring(lua, -1);

    PHYSFS_File *file = PHYSFS_openWrite("result");
    assert(file && PHYSFS_writeBytes(file, result, strlen(result)) > 0 && PHYSFS_close(file));
    return !PHYSFS_deinit();
}
