// Opening a file, and looking things up in it.
#include "file/file.hpp"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <filesystem>
#endif

namespace hm {
namespace {

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

std::FILE* open_stream(const char* path) {
#ifdef _WIN32
    return _wfopen(std::filesystem::path(reinterpret_cast<const char8_t*>(path)).c_str(), L"rb");
#else
    return std::fopen(path, "rb");
#endif
}

List<uint8_t> read_whole_file(const char* path) {
    const std::unique_ptr<std::FILE, CloseStream> stream(open_stream(path));
    require(stream != nullptr, errno == ENOENT ? HM_ERROR_FILE_NOT_FOUND : HM_ERROR_CANNOT_READ);
    List<uint8_t> bytes;
    while (std::feof(stream.get()) == 0) {
        const size_t size = bytes.size();
        bytes.resize(size + std::max<size_t>(size / 2, 1 << 16));
        bytes.resize(size + std::fread(bytes.data() + size, 1, bytes.size() - size, stream.get()));
        require(std::ferror(stream.get()) == 0, HM_ERROR_CANNOT_READ);
        // Some other file, however large, is turned down after its first bytes.
        require_signature(bytes);
    }
    return bytes;
}

const hm_file& file_or_empty(const hm_file* file) {
    static const hm_file empty;
    return file ? *file : empty;
}

template <class Item>
const char* name_of(const Item* item) {
    return item ? item->name.c_str() : nullptr;
}

} // namespace

const FileSheet& sheet_at(const hm_file* file, uint32_t index) {
    static const FileSheet empty;
    const FileSheet* sheet = file_or_empty(file).sheets.at(index);
    return sheet ? *sheet : empty;
}

} // namespace hm

using namespace hm;

hm_status hm_file_open(const char* path, hm_file** out) {
    return produce(out, [&] {
        require(path != nullptr);
        return load_file(read_whole_file(path));
    });
}

hm_status hm_file_load(const void* bytes, size_t size, hm_file** out) {
    return produce(out, [&] {
        require(bytes || size == 0);
        return load_file({static_cast<const uint8_t*>(bytes), size});
    });
}

void hm_file_free(hm_file* file) {
    delete file;
}

uint32_t hm_file_layer_count(const hm_file* file) {
    return file_or_empty(file).layers.size();
}

const char* hm_file_layer_name(const hm_file* file, uint32_t layer) {
    return name_of(file_or_empty(file).layers.at(layer));
}

uint32_t hm_file_layer_color(const hm_file* file, uint32_t layer) {
    const FileLayer* found = file_or_empty(file).layers.at(layer);
    return found ? found->color : 0;
}

uint32_t hm_file_sheet_count(const hm_file* file) {
    return file_or_empty(file).sheets.size();
}

const char* hm_file_sheet_name(const hm_file* file, uint32_t sheet) {
    return name_of(file_or_empty(file).sheets.at(sheet));
}

uint32_t hm_file_frame_count(const hm_file* file, uint32_t sheet) {
    return sheet_at(file, sheet).frames.size();
}

const char* hm_file_frame_name(const hm_file* file, uint32_t sheet, uint32_t frame) {
    return name_of(sheet_at(file, sheet).frames.at(frame));
}

hm_vector hm_file_frame_pivot(const hm_file* file, uint32_t sheet, uint32_t frame) {
    const FileFrame* found = sheet_at(file, sheet).frames.at(frame);
    return found ? found->pivot : hm_vector{};
}

uint32_t hm_file_frame_duration(const hm_file* file, uint32_t sheet, uint32_t frame) {
    const FileFrame* found = sheet_at(file, sheet).frames.at(frame);
    return found ? found->duration : 0;
}

const hm_mask* hm_file_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer) {
    const FileSheet& found = sheet_at(file, sheet);
    const size_t layer_count = hm_file_layer_count(file);
    return frame < found.frames.size() && layer < layer_count ? found.masks[frame * layer_count + layer]
                                                              : nullptr;
}

uint32_t hm_file_animation_count(const hm_file* file, uint32_t sheet) {
    return sheet_at(file, sheet).animations.size();
}

const hm_animation* hm_file_animation(const hm_file* file, uint32_t sheet, uint32_t animation) {
    const FileAnimation* found = sheet_at(file, sheet).animations.at(animation);
    return found ? &found->view : nullptr;
}

uint32_t hm_animation_frame_at(const hm_animation* animation, uint64_t milliseconds) {
    if (!animation || !animation->steps || animation->step_count == 0) {
        return HM_NO_INDEX;
    }
    const std::span steps(animation->steps, animation->step_count);
    uint64_t length = 0;
    for (const hm_animation_step& step : steps) {
        length += step.duration;
    }
    if (animation->loops && length > 0) {
        milliseconds %= length;
    }
    for (const hm_animation_step& step : steps) {
        if (milliseconds < step.duration) {
            return step.frame;
        }
        milliseconds -= step.duration;
    }
    return steps.back().frame;
}

uint32_t hm_file_map_count(const hm_file* file) {
    return file_or_empty(file).maps.size();
}

const char* hm_file_map_name(const hm_file* file, uint32_t map) {
    return name_of(file_or_empty(file).maps.at(map));
}

const hm_map* hm_file_map(const hm_file* file, uint32_t map, uint32_t layer) {
    const FileMap* found = file_or_empty(file).maps.at(map);
    return found && layer < found->layers.size() ? &found->layers[layer] : nullptr;
}

uint32_t hm_file_find_layer(const hm_file* file, const char* name) {
    return file_or_empty(file).layers.find(name);
}

uint32_t hm_file_find_sheet(const hm_file* file, const char* name) {
    return file_or_empty(file).sheets.find(name);
}

uint32_t hm_file_find_frame(const hm_file* file, uint32_t sheet, const char* name) {
    return sheet_at(file, sheet).frames.find(name);
}

uint32_t hm_file_find_animation(const hm_file* file, uint32_t sheet, const char* name) {
    return sheet_at(file, sheet).animations.find(name);
}

uint32_t hm_file_find_map(const hm_file* file, const char* name) {
    return file_or_empty(file).maps.find(name);
}
