#include "runtime/play/playlist.h"

#include <cstdint>

#include "runtime/fields/json_text.h"
#include "runtime/level/level_fields.h"

namespace trackwright {

Record record_of(Sprite& sprite) {
    return {{{"picture", &sprite.picture, {.min = no_picture}}, {"size", &sprite.size, {}}}};
}

Record record_of(PlaylistLevel& entry) {
    return {{{"summary", &entry.summary, {}},
             {"level", &entry.level, {.required = true}},
             {"art", &entry.pictures.art, {.min = no_picture}},
             {"enemy_sprites", &entry.pictures.enemies, {}},
             {"tower_sprites", &entry.pictures.towers, {}}}};
}

Record record_of(Playlist& playlist) {
    return {{{"name", &playlist.name, {}}, {"summary", &playlist.summary, {}}, {"levels", &playlist.levels, {}}}};
}

namespace {

void drop_private_parts(const Value& value, const FieldInfo& info) {
    if (const auto* record = value.as<RecordValue>()) {
        const Record opened = record->open();
        if (opened.unknown != nullptr) *opened.unknown = {};
        for (const Field& field : opened.fields) drop_private_parts(field.value, field.info);
    } else if (const auto* list = value.as<ListValue>()) {
        for (std::size_t i = 0; i < list->size(); ++i) drop_private_parts(list->item(i), info);
    } else if (std::string* const* text = value.as<std::string*>(); text != nullptr && info.unit == "path") {
        (*text)->clear();
    }
}

}  // namespace

Level playable_part(const Level& level) {
    Level part{.name = level.name,
               .art = level.art,
               .pixels_per_unit = level.pixels_per_unit,
               .ground = level.ground,
               .rules = level.rules,
               .waves = level.waves};
    for (const Route& route : level.routes) part.routes.push_back({route.name, route.nodes});
    part.rules.waves.clear();
    drop_private_parts(&part, {});
    return part;
}

std::string edition_of(const Level& level) {
    Level part = playable_part(level);
    part.name.clear();
    for (EnemyType& type : part.rules.enemies) type.look = {};
    for (TowerType& type : part.rules.towers) type.look = {};
    std::uint64_t digest = 14695981039346656037U;  // FNV-1a.
    for (const char byte : json_text(&part)) digest = (digest ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    return std::to_string(digest);
}

std::string playlist_text(Playlist playlist) {
    for (PlaylistLevel& entry : playlist.levels) entry.level = playable_part(entry.level);
    return json_text(&playlist);
}

Playlist parse_playlist(std::string_view text) {
    Playlist playlist;
    read_json_text(text, &playlist);
    return playlist;
}

}  // namespace trackwright
