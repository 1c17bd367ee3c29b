#include "formats/json/json_outline.hpp"

#include "formats/disk/text_input.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// Calls `visit` with each bracket, comma and colon that is no part of a string, the number of brackets that
/// are open after it, and the latest string.
template <typename Visit>
void skimJson(const QByteArray& text, Visit visit) {
    QByteArrayView latest;
    qsizetype depth = 0;
    const char* const end = text.cend();
    for (const char* at = text.cbegin(); at < end; ++at) {
        switch (*at) {
        case '"': {
            const char* first = ++at;
            while (at < end && *at != '"') {
                at += *at == '\\' && at + 1 < end ? 2 : 1;
            }
            latest = QByteArrayView(first, at);
            break;
        }
        case '[':
        case '{': visit('{', ++depth, latest); break;
        case ']':
        case '}': visit('}', --depth, latest); break;
        case ',':
        case ':': visit(*at, depth, latest); break;
        default: break;
        }
    }
}

} // namespace

bool startsLikeJsonObject(const QByteArray& bytes) {
    const QByteArray start = asUtf8(bytes.left(4096)).trimmed();
    return start.startsWith('{') || start.startsWith("//") || start.startsWith("/*");
}

QSet<QByteArray> outermostNames(const FileData& file) {
    QSet<QByteArray> names;
    if (!startsLikeJsonObject(file.bytes)) {
        return names;
    }
    const char* lastTaken = nullptr;
    skimJson(asUtf8(file.bytes), [&](char mark, qsizetype depth, QByteArrayView latest) {
        if (mark == ':' && depth == 1 && std::exchange(lastTaken, latest.data()) != latest.data()) {
            names.insert(latest.toByteArray());
        }
    });
    return names;
}

QByteArray outermostText(const FileData& file, QByteArrayView name) {
    QByteArray text;
    if (!startsLikeJsonObject(file.bytes)) {
        return text;
    }
    // Set from the member's colon to the next mark. If a string has come between them, that is its value.
    const char* foundName = nullptr;
    skimJson(asUtf8(file.bytes), [&](char mark, qsizetype depth, QByteArrayView latest) {
        if (foundName != nullptr && foundName != latest.data()) {
            text = latest.toByteArray();
        }
        foundName = mark == ':' && depth == 1 && latest == name ? latest.data() : nullptr;
    });
    return text;
}

qsizetype mostEntriesOf(const FileData& file, QByteArrayView name) {
    qsizetype most = 0;
    qsizetype entries = 0;
    // The depth of the entries that are being counted; 0 outside such a member.
    qsizetype counted = 0;
    skimJson(asUtf8(file.bytes), [&](char mark, qsizetype depth, QByteArrayView latest) {
        if (counted == 0 && mark == '{' && latest == name) {
            counted = depth;
            entries = 1;
        } else if (counted != 0 && mark == ',' && depth == counted) {
            most = std::max(most, ++entries);
        } else if (depth < counted) {
            counted = 0;
        }
    });
    return std::max(most, entries);
}

} // namespace hitmask::app
