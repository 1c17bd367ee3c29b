#include "editing/derived/export_status.hpp"

#include "formats/export/exporting.hpp"

namespace hitmask::app {

ExportStatus::ExportStatus(const Document& document) : m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ExportStatus::check);
    connect(&document, &Document::settled, &m_pause, qOverload<>(&QTimer::start));
}

void ExportStatus::check() {
    m_pause.stop();
    const Snapshot& snapshot = m_document.committed();
    if (snapshot.project.exports.empty()) {
        m_job.cancel();
        m_state = State::NoExports;
        m_reason.reset();
        emit changed();
        return;
    }
    m_job.start([snapshot](const Progress& progress) { return checkExportsAreCurrent(snapshot, progress); },
                [this](const Result<>& current) {
                    m_state = current ? State::UpToDate : State::OutOfDate;
                    m_reason = current.failure();
                    emit changed();
                });
}

} // namespace hitmask::app
