// The properties of all a file's frames and origins, in one table.
#pragma once

#include "memory.hpp"

#include <hitmask/file.h>

#include <cstring>
#include <span>
#include <string_view>

namespace hm {

/// One owner's properties, which lie side by side in the table.
struct PropertyRange {
    size_t first = 0;
    size_t count = 0;
};

class PropertyTable {
public:
    /// No other owner has added any since this one's last.
    void add(PropertyRange& owner, std::string_view name, std::string_view text) {
        owner.first = properties_.size() - owner.count;
        ++owner.count;
        texts_.append(name).append(1, '\0').append(text).append(1, '\0');
        properties_.emplace_back();
    }
    /// After the last add(), when the texts have stopped moving.
    void index_texts() {
        const char* next = texts_.c_str();
        for (hm_property& property : properties_) {
            property.name = next;
            property.text = property.name + std::strlen(property.name) + 1;
            next = property.text + std::strlen(property.text) + 1;
        }
    }

    std::span<const hm_property> of(PropertyRange owner) const {
        return std::span(properties_).subspan(owner.first, owner.count);
    }
    const char* find(PropertyRange owner, const char* name) const {
        for (const hm_property& property : of(owner)) {
            if (name && std::strcmp(property.name, name) == 0) {
                return property.text;
            }
        }
        return nullptr;
    }

private:
    Text texts_; ///< Names and texts by turns, each ended by a 0.
    List<hm_property> properties_;
};

} // namespace hm
