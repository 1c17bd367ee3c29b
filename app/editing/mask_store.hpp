#pragma once

#include "editing/document.hpp"
#include "editing/job.hpp"

namespace hitmask::app {

/// The document's masks, ready to be shown.
///
/// It keeps only what recipes generate, so a stroke costs nothing here. Small changes are regenerated at
/// once, and large ones on another thread, while the earlier masks stay on show.
class MaskStore : public QObject {
    Q_OBJECT

public:
    explicit MaskStore(const Document& document);

    /// The final mask of a frame that exists.
    Bitmap mask(const Sheet& sheet, LayerId layer, int frame) const;
    /// The final masks in an area of the sheet's image.
    Stencil masksIn(const Sheet& sheet, LayerId layer, const QRect& area) const;

    const Job& job() const { return m_job; }

signals:
    /// Masks may have changed in this area of the sheet's image.
    void changed(hitmask::app::SheetId sheet, const QRect& area);

private:
    using Key = std::pair<SheetId, LayerId>;
    using Snapshot = std::shared_ptr<const Project>;

    struct Table {
        Snapshot madeFrom;
        /// Empty until the first masks for this art are ready.
        std::vector<Bitmap> generated;
    };
    using Tables = std::map<Key, Table>;

    static Tables generateTables(const Snapshot& project, const std::vector<Key>& keys, Progress& progress);

    void follow();
    bool catchUp(const Key& key, Table& table);
    void generateInBackground(const std::vector<Key>& keys);
    void announceChangesSince(const Project& before);
    const Bitmap& generated(const Sheet& sheet, LayerId layer, int frame) const;

    const Document& m_document;
    Snapshot m_project;
    Tables m_tables;
    Job m_job;
    Snapshot m_jobProject;
    std::vector<Key> m_jobKeys;
    Bitmap m_nothing;
};

} // namespace hitmask::app
