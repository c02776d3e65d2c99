#include "core/lanes/lua/level_tables.hpp"

#include "core/lanes/lua/sandbox.hpp"

#include <lua.hpp>

namespace tileprobe {
namespace {

void push_piece(lua_State* lua, const Geometry& piece, Vec2 offset) {
    Sandbox::spend(lua, static_cast<std::int64_t>(8 + piece.outline.size()));
    lua_createtable(lua, 0, 9);
    set_box_fields(lua, piece.bounds.at(piece.bounds.pos + offset));
    set_flag_field(lua, "one_way", piece.one_way);
    lua_createtable(lua, static_cast<int>(piece.outline.size()), 0);
    lua_Integer count = 0;
    for (const Segment& edge : piece.outline) {
        lua_createtable(lua, 0, 2);
        set_number_field(lua, "x", edge.a.x + offset.x);
        set_number_field(lua, "y", edge.a.y + offset.y);
        lua_rawseti(lua, -2, ++count);
    }
    lua_setfield(lua, -2, "points");
}

} // namespace

void set_number_field(lua_State* lua, const char* name, double value) {
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, name);
}

void set_flag_field(lua_State* lua, const char* name, bool value) {
    lua_pushboolean(lua, static_cast<int>(value));
    lua_setfield(lua, -2, name);
}

void set_box_fields(lua_State* lua, const Box& box) {
    set_number_field(lua, "x", box.pos.x);
    set_number_field(lua, "y", box.pos.y);
    set_number_field(lua, "w", box.size.x);
    set_number_field(lua, "h", box.size.y);
}

void push_pieces(lua_State* lua, const Grid& grid, Cell cell) {
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const Geometry& piece : grid.legend().shapes(grid.kind(cell)).pieces) {
        push_piece(lua, piece, cell_box(cell, grid.tile()).pos);
        lua_rawseti(lua, -2, ++count);
    }
}

void push_bodies(lua_State* lua, const World& world, const Box& area) {
    lua_newtable(lua);
    lua_Integer count = 0;
    world.for_each_body(area, [&](const BodyInFrame& body) {
        push_piece(lua, *body.geometry, body.before);
        set_number_field(lua, "dx", body.move.x);
        set_number_field(lua, "dy", body.move.y);
        const std::string& name = world.grid().bodies()->all()[body.index].name;
        lua_pushlstring(lua, name.data(), name.size());
        lua_setfield(lua, -2, "name");
        lua_rawseti(lua, -2, ++count);
    });
}

} // namespace tileprobe
