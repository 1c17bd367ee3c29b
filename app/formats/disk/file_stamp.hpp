#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace hitmask::app {

/// What the file system says of a file or a folder. It differs once that is written to, replaced, removed,
/// or reached through a link that now leads elsewhere.
class FileStamp {
public:
    explicit FileStamp(const QString& path);

    bool operator==(const FileStamp&) const = default;

private:
    /// All 0 for a file that is not there.
    std::array<std::int64_t, 4> m_facts = {};
};

} // namespace hitmask::app
