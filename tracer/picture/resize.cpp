#include "tracer/picture/resize.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "tracer/picture/mat_view.h"

namespace trackwright {

Image resized(const Image& image, int width, int height) {
    if (width == image.width && height == image.height) return image;
    Image result{width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * 4)};
    const int method = width < image.width ? cv::INTER_AREA : cv::INTER_LINEAR;
    if (is_opaque(image)) {
        cv::resize(mat_view(image), mat_view(result), {width, height}, 0, 0, method);
        return result;
    }
    cv::Mat premultiplied;
    cv::cvtColor(mat_view(image), premultiplied, cv::COLOR_RGBA2mRGBA);
    cv::resize(premultiplied, premultiplied, {width, height}, 0, 0, method);
    cv::cvtColor(premultiplied, mat_view(result), cv::COLOR_mRGBA2RGBA);
    return result;
}

Image shrunk_to_fit(const Image& image, int max_side_px) {
    const double scale = std::min(1.0, static_cast<double>(max_side_px) / std::max(image.width, image.height));
    return resized(image, std::max(1, cvRound(image.width * scale)), std::max(1, cvRound(image.height * scale)));
}

bool is_opaque(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        if (image.rgba[alpha] != 255) return false;
    }
    return true;
}

}  // namespace trackwright
