#include "runtime/sim/snapshot.h"

#include "runtime/base/input_error.h"
#include "runtime/sim/phases.h"
#include "runtime/sim/state_words.h"

namespace trackwright {
namespace {

constexpr std::uint64_t snapshot_version = 1;
constexpr std::size_t word_bytes = 8;

struct Hasher {
    static constexpr bool loads = false;
    std::uint64_t hash = 0x243f6a8885a308d3;

    void word(std::uint64_t value) {
        hash = (hash ^ value) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
};

struct Writer {
    static constexpr bool loads = false;
    std::string bytes;

    void word(std::uint64_t value) {
        for (std::size_t i = 0; i < word_bytes; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
    }
};

struct Reader {
    static constexpr bool loads = true;
    std::string_view bytes;

    void word(std::uint64_t& value) {
        if (bytes.size() < word_bytes) throw InputError("the snapshot is cut short");
        value = 0;
        for (std::size_t i = 0; i < word_bytes; ++i)
            value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        bytes.remove_prefix(word_bytes);
    }
    std::uint64_t next() {
        std::uint64_t value = 0;
        word(value);
        return value;
    }
    std::size_t checked_size(std::uint64_t size) const {
        if (size > bytes.size() / word_bytes) throw InputError("the snapshot is damaged");
        return static_cast<std::size_t>(size);
    }
};

template <class Words>
Words read_state(const World& world, Words words) {
    static_assert(!Words::loads, "only a walk that loads may change the world");
    StateWalk<Words>{words}.one(const_cast<World&>(world));
    return words;
}

/// Of all in a game that a world's indices point into.
std::uint64_t fingerprint(const Game& game) {
    const Rules& rules = game.rules();
    Hasher hasher;
    for (const std::size_t size : {rules.enemies.size(), rules.towers.size(), rules.effects.size(),
                                   rules.modifiers.size(), game.walkable.size(), game.sources.size()}) {
        hasher.word(size);
    }
    for (const Source& source : game.sources) {
        hasher.word(source.walk.legs.size());
        hasher.word(__builtin_bit_cast(std::uint64_t, source.walk.length));
    }
    return hasher.hash;
}

}  // namespace

std::uint64_t state_hash(const World& world) { return read_state(world, Hasher{}).hash; }

std::string state_hash_text(const World& world) {
    const std::uint64_t hash = state_hash(world);
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) text.push_back("0123456789abcdef"[(hash >> shift) & 15]);
    return text;
}

std::string save_world(const World& world) {
    Writer writer;
    for (const std::uint64_t word : {snapshot_version, fingerprint(*world.game), state_hash(world)}) writer.word(word);
    return read_state(world, std::move(writer)).bytes;
}

World load_world(std::shared_ptr<const Game> game, std::string_view bytes) {
    Reader reader{bytes};
    if (reader.next() != snapshot_version) throw InputError("this is not a snapshot that this version can read");
    if (reader.next() != fingerprint(*game)) throw InputError("the snapshot is of another level");
    const std::uint64_t saved_hash = reader.next();
    World world = new_world(std::move(game));
    StateWalk<Reader>{reader}.one(world);
    if (!reader.bytes.empty() || state_hash(world) != saved_hash) throw InputError("the snapshot is damaged");
    index_towers(world);
    return world;
}

}  // namespace trackwright
