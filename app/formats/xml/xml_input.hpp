#pragma once

#include "formats/json/json_input.hpp"

namespace hitmask::app {

/// How one kind of XML element joins the object of its parent.
struct XmlRule {
    enum class Role {
        /// An object, as the parent's `member`.
        Member,
        /// An object in the list that is the parent's `member`.
        Item,
        /// Its attributes, text and children are the parent's own.
        Merged,
        /// The attribute `member`, or 0, as a number in the list that is the parent's `data`.
        Number,
    };

    const char* parent;
    const char* element;
    Role role;
    const char* member = "";
};

/// Reads XML as the JSON that it stands for, so that one reader serves a format that comes in both. An
/// element is an object of its attributes, with its name as `element` and its text as `data`. Those that no
/// rule names are skipped. Throws `Refusal`.
JsonValue parseXml(const FileData& file, std::span<const XmlRule> rules);

} // namespace hitmask::app
