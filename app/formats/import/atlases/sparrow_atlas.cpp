#include "formats/import/atlases/atlas_import.hpp"
#include "formats/import/atlases/packed_page.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/xml/xml_document.hpp"
#include "formats/xml/xml_input.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

PackedFrame sparrowFrame(const JsonValue& xml) {
    // Unlike the other formats, this one gives the size as stored.
    PackedFrame frame{xml["name"].textOr({}),
                      {packedRect(xml, "width", "height"), xml["rotated"].booleanOr(false) ? 1 : 0}};
    const QPoint size = pointOf(xml, "frameWidth", "frameHeight").toPoint();
    const bool isTrimmed = size.x() > 0 && size.y() > 0;
    frame.size = isTrimmed ? QSize(size.x(), size.y()) : frame.keptSize();
    frame.offset = isTrimmed ? -pointOf(xml, "frameX", "frameY").toPoint() : QPoint();
    if (xml["pivotX"].isPresent() || xml["pivotY"].isPresent()) {
        frame.pivot = pointOf(xml, "pivotX", "pivotY");
    }
    return frame;
}

} // namespace

bool isSparrowAtlas(const FileData& file) {
    return rootElement(file) == "TextureAtlas";
}

Source importSparrowAtlas(const FileData& file, SourceFiles& files) {
    static constexpr std::array rules = {
        XmlRule{"TextureAtlas", "SubTexture", XmlRule::Role::Item, "SubTexture"}};
    checkFrameCount(file.bytes.count("<SubTexture"), file.path);
    const JsonValue root = parseXml(file, rules);
    PackedPage page{file.path, root["imagePath"].textOr({})};
    std::ranges::transform(root["SubTexture"].elements(), std::back_inserter(page.frames), sparrowFrame);
    return {{std::make_shared<const Art>(unpackAtlas({page}, files))}};
}

} // namespace hitmask::app
