#include "pairs.hpp"

#include <filesystem>

namespace bench {

MakePairs lazy_pairs(const Pygame* pygame, std::function<std::vector<Bitmap>()> draw) {
    return [pygame, draw = std::move(draw), made = std::make_shared<std::shared_ptr<Pairs>>()] {
        return *made = *made ? *made : std::make_shared<Pairs>(draw(), pygame);
    };
}

MakePairs equal_pairs(const Pygame* pygame, int32_t size, size_t count) {
    return lazy_pairs(pygame, [=] {
        Random random(2);
        return sprite_shapes(random, count, {size});
    });
}

MakePairs loaded_pairs(const MakePairs& make) {
    return [=] {
        auto pairs = std::make_shared<Pairs>(*make());
        hitmask::FileWriter writer;
        writer.add_layer("body");
        writer.add_sheet("shapes");
        for (const Shape& shape : pairs->shapes) {
            writer.add_frame("", std::vector{shape.mask.to_bitmap()});
        }
        pairs->file = std::make_shared<hitmask::File>(hitmask::File::load(writer.bytes()).value());
        for (uint32_t frame = 0; frame < pairs->masks.size(); ++frame) {
            pairs->masks[frame] = pairs->file->mask(0, frame).handle();
        }
        return pairs;
    };
}

Atlas drawn_atlas(const Pygame* pygame) {
    return {"mixed sizes", loaded_pairs(lazy_pairs(pygame, atlas_shapes))};
}

Atlas atlas_from_file(const std::string& path, const Pygame* pygame) {
    hitmask::Status status{};
    const std::optional<hitmask::File> file = hitmask::File::open(path, &status);
    if (!file) {
        throw std::runtime_error(path + ": " + hitmask::message(status));
    }
    std::vector<Bitmap> frames;
    for (uint32_t sheet = 0; sheet < file->sheet_count(); ++sheet) {
        for (const hitmask::MaskView mask : file->masks(sheet)) {
            if (mask.count() > 0 && frames.size() <= UINT16_MAX) {
                frames.push_back(mask.to_bitmap());
            }
        }
    }
    if (frames.empty()) {
        throw std::runtime_error(path + ": no frame has solid pixels on the first layer");
    }
    return {std::filesystem::path(path).stem().string(),
            loaded_pairs(lazy_pairs(pygame, [=] { return frames; }))};
}

} // namespace bench
