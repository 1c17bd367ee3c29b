#include "formats/import/byte_reader.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"
#include "model/base/limits.hpp"

#include <webp/demux.h>

#include <cstring>

namespace hitmask::app {

// Qt's own reader lays frames over each other premultiplied, which changes their colours.
DecodedImage decodeWebp(const FileData& file) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.bytes.constData()),
                        static_cast<std::size_t>(file.bytes.size())};
    WebPBitstreamFeatures features;
    WebPAnimDecoderOptions options;
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK ||
        WebPAnimDecoderOptionsInit(&options) == 0) {
        throw Refusal{incompleteFile(file.path)};
    }
    checkImageSize({features.width, features.height}, file.path);
    options.color_mode = MODE_BGRA;
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, &options), WebPAnimDecoderDelete);
    WebPAnimInfo info;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 || info.frame_count == 0) {
        throw Refusal{incompleteFile(file.path)};
    }
    const QSize size(static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height));
    checkFrames(info.frame_count, size, file.path);

    DecodedImage decoded{{}, {}, info.loop_count == 0};
    for (std::int64_t start = 0; decoded.frames.size() < info.frame_count;) {
        std::uint8_t* pixels = nullptr;
        int end = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) == 0) {
            throw Refusal{incompleteFile(file.path)};
        }
        QImage& frame = decoded.frames.emplace_back(newImage(size, file.path));
        std::memcpy(frame.bits(), pixels, frame.sizeInBytes());
        decoded.durations.push_back(
            static_cast<int>(std::clamp<std::int64_t>(end - start, 0, limits::durationMilliseconds)));
        start = end;
    }
    return decoded;
}

} // namespace hitmask::app
