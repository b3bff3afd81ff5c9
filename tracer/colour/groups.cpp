#include "tracer/colour/groups.h"

#include <algorithm>
#include <bitset>
#include <functional>

namespace trackwright::road_finding {
namespace {

/// In pixels of the layer.
constexpr double least_area = 360;
/// Of the picture.
constexpr double most_share = 0.55;
/// Two sets are one proposal when they have this much of their pixels in common.
constexpr double same_overlap = 0.85;

using Members = std::bitset<256>;

struct Group {
    Members members;
    Tone tone;
    double share = 0;
    std::vector<double> contacts;  ///< With each group, itself included.
    double all_contacts = 0;
};

/// How readily the groups with these two indices merge.
using Affinity = std::function<double(const std::vector<Group>&, std::size_t, std::size_t)>;

std::vector<Group> single_swatches(const Palette& palette, const cv::Mat& swatches) {
    std::vector<Group> groups;
    groups.reserve(palette.swatches.size());
    for (const Palette::Swatch& swatch : palette.swatches) {
        groups.push_back(
            {Members().set(groups.size()), swatch.tone, swatch.share, std::vector<double>(palette.swatches.size())});
    }
    const auto touch = [&](int a, int b) {
        ++groups[a].contacts[b];
        ++groups[b].contacts[a];
        ++groups[a].all_contacts;
        ++groups[b].all_contacts;
    };
    for (int y = 0; y < swatches.rows; ++y) {
        const std::uint8_t* row = swatches.ptr(y);
        for (int x = 0; x < swatches.cols; ++x) {
            if (x > 0) touch(row[x], row[x - 1]);
            if (y > 0) touch(row[x], row[x - swatches.cols]);
        }
    }
    return groups;
}

void merge(std::vector<Group>& groups, std::size_t into, std::size_t from) {
    Group& kept = groups[into];
    const Group& gone = groups[from];
    kept.members |= gone.members;
    kept.tone = (kept.tone * kept.share + gone.tone * gone.share) / (kept.share + gone.share);
    kept.share += gone.share;
    kept.all_contacts += gone.all_contacts;
    for (std::size_t other = 0; other < groups.size(); ++other) kept.contacts[other] += gone.contacts[other];
    for (Group& group : groups) {
        group.contacts[into] += group.contacts[from];
        group.contacts.erase(group.contacts.begin() + static_cast<std::ptrdiff_t>(from));
    }
    groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(from));
}

/// Every group that arises as the closest two are merged, again and again. The last merges come first.
std::vector<Members> hierarchy(std::vector<Group> groups, const Affinity& affinity) {
    std::vector<Members> sets;
    sets.reserve(2 * groups.size());
    for (const Group& group : groups) sets.push_back(group.members);
    while (groups.size() > 2) {
        std::pair<std::size_t, std::size_t> closest{0, 1};
        double best = affinity(groups, 0, 1);
        for (std::size_t a = 0; a < groups.size(); ++a) {
            for (std::size_t b = a + 1; b < groups.size(); ++b) {
                const double value = affinity(groups, a, b);
                if (value > best) closest = {a, b};
                best = std::max(best, value);
            }
        }
        merge(groups, closest.first, closest.second);
        sets.push_back(groups[closest.first].members);
    }
    std::ranges::reverse(sets);
    return sets;
}

double likeness(const std::vector<Group>& groups, std::size_t a, std::size_t b) {
    const Tone difference = groups[a].tone - groups[b].tone;
    return -difference.dot(difference);
}

double mingling(const std::vector<Group>& groups, std::size_t a, std::size_t b) {
    return groups[a].contacts[b] / std::sqrt(groups[a].all_contacts * groups[b].all_contacts + 1);
}

double share_of(const Members& members, const Palette& palette) {
    double share = 0;
    for (std::size_t i = 0; i < palette.swatches.size(); ++i) share += members[i] ? palette.swatches[i].share : 0;
    return share;
}

}  // namespace

std::vector<RoadColours> propose_road_colours(const Palette& palette, const cv::Mat& swatches) {
    const std::vector<Group> singles = single_swatches(palette, swatches);
    const double least_share = least_area / static_cast<double>(swatches.total());
    std::vector<Members> kept;
    const auto is_new = [&](const Members& members) {
        return std::ranges::none_of(kept, [&](const Members& other) {
            return share_of(members & other, palette) > same_overlap * share_of(members | other, palette);
        });
    };
    const auto propose = [&](const Members& members) {
        const double share = share_of(members, palette);
        if (share >= least_share && share <= most_share && is_new(members)) kept.push_back(members);
    };

    // On flat ground, the road may be everything else.
    for (const Group& single : singles) propose(~single.members);
    for (const Affinity affinity : {likeness, mingling}) std::ranges::for_each(hierarchy(singles, affinity), propose);
    std::vector<RoadColours> proposals(kept.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        for (std::size_t swatch = 0; swatch < kept[i].size(); ++swatch)
            proposals[i][swatch] = kept[i][swatch] ? 255 : 0;
    }
    return proposals;
}

}  // namespace trackwright::road_finding
