#pragma once

#include "formats/disk/files.hpp"
#include "model/base/limits.hpp"

#include <QObject>

namespace hitmask::app {

/// Counts what the maps of one source store, to refuse them before memory runs out. Throws `Refusal`.
class MapBudget {
public:
    explicit MapBudget(QString file) : m_file(std::move(file)) {}

    void spendCells(std::int64_t cells) {
        if (!spend(cells)) {
            refuse(QObject::tr("Its layers hold more than %1 cells in all.").arg(limits::storedMapCells));
        }
    }
    /// Empty cells take no memory, but time to read.
    void spendReading(std::int64_t cells) { spendCells(cells / 8); }
    /// Other things count as the cells that take as much memory.
    void spendBytes(std::size_t bytes) {
        if (!spend(static_cast<std::int64_t>(bytes) / cellBytes)) {
            refuse(QObject::tr("Its tiles, shapes and cells take more than %1 MiB in all.")
                       .arg(limits::storedMapCells * cellBytes >> 20));
        }
    }

private:
    static constexpr std::int64_t cellBytes = sizeof(std::uint32_t);

    bool spend(std::int64_t cells) {
        m_cells += cells;
        return m_cells <= limits::storedMapCells;
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw Refusal{{m_file, cause, QObject::tr("Split it into smaller files.")}};
    }

    QString m_file;
    std::int64_t m_cells = 0;
};

} // namespace hitmask::app
