#include "runtime/fields/json.h"

namespace trackwright {
namespace {

bool is_named_list(const Json& json) {
    return json.is_array() && !json.empty() && std::all_of(json.begin(), json.end(), [](const Json& item) {
               return item.is_object() && item.contains("name") && item["name"].is_string();
           });
}

Json by_name(const Json& list) {
    Json object = Json::object();
    for (Json item : list) {
        const auto name = item["name"].get<std::string>();
        item.erase("name");
        object[name] = std::move(item);
    }
    return object;
}

Json as_named_list(const Json& object) {
    Json list = Json::array();
    for (const auto& entry : object.items()) {
        list.push_back(entry.value());
        if (list.back().is_object()) list.back().emplace("name", entry.key());
    }
    return list;
}

/// The order of keys does not count.
bool same_tree(const Json& a, const Json& b) {
    if (a.is_primitive() || a.type() != b.type() || a.size() != b.size()) return a == b;
    if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), same_tree);
    for (const auto& entry : a.items()) {
        if (!b.contains(entry.key()) || !same_tree(entry.value(), b[entry.key()])) return false;
    }
    return true;
}

}  // namespace

Json patched(Json base, const Json& patch) {
    if (!patch.is_object()) return patch;
    if (is_named_list(base)) return as_named_list(patched(by_name(base), patch));
    if (!base.is_object()) return patch;
    for (const auto& entry : patch.items()) {
        if (entry.value().is_null()) {
            base.erase(entry.key());
        } else {
            Json& target = base[entry.key()];
            target = patched(std::move(target), entry.value());
        }
    }
    return base;
}

Json patch_between(const Json& base, const Json& changed) {
    if (is_named_list(base) && is_named_list(changed) && changed.size() <= max_json_keys / 2) {
        // A patch by name cannot say that the order changed, or that two records share a name.
        Json patch = patch_between(by_name(base), by_name(changed));
        return same_tree(patched(base, patch), changed) ? patch : changed;
    }
    if (!base.is_object() || !changed.is_object()) return changed;
    Json patch = Json::object();
    for (const auto& entry : base.items()) {
        if (!changed.contains(entry.key())) patch[entry.key()] = nullptr;
    }
    for (const auto& entry : changed.items()) {
        const Json before = base.value(entry.key(), Json());
        if (!same_tree(before, entry.value())) patch[entry.key()] = patch_between(before, entry.value());
    }
    return patch;
}

}  // namespace trackwright
