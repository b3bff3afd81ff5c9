#include "tracer/picture/mat_view.h"

#include <opencv2/imgproc.hpp>

namespace trackwright {

cv::Mat mat_view(const Image& image) {
    return {image.height, image.width, CV_8UC4, const_cast<std::uint8_t*>(image.rgba.data())};
}

Image image_from(const cv::Mat& pixels) {
    Image image{pixels.cols, pixels.rows, std::vector<std::uint8_t>(pixels.total() * 4)};
    if (pixels.channels() == 4) {
        pixels.copyTo(mat_view(image));
    } else {
        cv::cvtColor(pixels, mat_view(image), pixels.channels() == 1 ? cv::COLOR_GRAY2RGBA : cv::COLOR_RGB2RGBA);
    }
    return image;
}

}  // namespace trackwright
