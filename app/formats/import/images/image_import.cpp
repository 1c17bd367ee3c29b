#include "formats/import/images/image_import.hpp"

#include "formats/import/aseprite/aseprite_import.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

using Decoder = DecodedImage (*)(const FileData&);

Decoder decoderFor(const FileData& file) {
    const QByteArray& bytes = file.bytes;
    if (bytes.startsWith("\x89PNG")) {
        return decodePng;
    }
    if (bytes.startsWith("GIF8")) {
        return decodeGif;
    }
    if (bytes.startsWith("\xff\xd8\xff")) {
        return decodeJpeg;
    }
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP") {
        return decodeWebp;
    }
    if (bytes.startsWith("BM") && bytes.mid(15, 3) == QByteArray(3, 0)) {
        return decodeBmp;
    }
    return isTga(file) ? decodeTga : nullptr;
}

DecodedImage decodeImage(const FileData& file) {
    const Decoder decode = decoderFor(file);
    if (decode == nullptr) {
        throw Refusal{unreadableKind(file, QObject::tr("It is no kind of image that Hitmask reads."),
                                     QObject::tr("Save it as PNG, BMP, JPEG, GIF, WebP or TGA."))};
    }
    return decode(file);
}

} // namespace

bool isImage(const FileData& file) {
    return decoderFor(file) != nullptr;
}

Picture decodePicture(const FileData& file) {
    if (isAseprite(file)) {
        return firstAsepriteFrame(file);
    }
    const DecodedImage decoded = decodeImage(file);
    return {decoded.frames.front(), decoded.frames.size() > 1};
}

Source importImage(const FileData& file, SourceFiles&) {
    const QString name = QFileInfo(file.path).completeBaseName();
    const DecodedImage decoded = decodeImage(file);
    Art art;
    if (decoded.frames.size() == 1) {
        art = artFromImage(name, decoded.frames.front());
        art.imageFile = file.path;
    } else {
        art = artFromFrames(name, decoded.frames, file.path);
        art.animations = {{name, {}, decoded.loops}};
        for (int frame = 0; frame < art.frameCount(); ++frame) {
            art.frames[frame].duration = decoded.durations[frame];
            art.animations[0].steps.push_back(stepOf(art, frame));
        }
    }
    if (decoded.warning) {
        art.warnings.push_back(*decoded.warning);
    }
    return {{std::make_shared<const Art>(std::move(art))}};
}

} // namespace hitmask::app
