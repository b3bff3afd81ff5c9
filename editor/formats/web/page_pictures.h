#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "runtime/level/level.h"
#include "runtime/view/stage.h"

namespace trackwright {

/// The pictures of a web page. Each is decoded and encoded afresh, so nothing but its pixels can reach the page.
class PagePictures {
public:
    std::vector<std::string> addresses;  ///< `data:` URLs, by picture number.
    std::vector<std::string> notes;      ///< On those left out.

    /// Its art and sprites. Levels that share a picture share its number.
    Pictures add(const Level& level);

private:
    /// `frames` is 0 for a map's art.
    Sprite add_picture(const std::string& path, int frames);

    std::map<std::pair<std::string, int>, Sprite> added_;
};

}  // namespace trackwright
