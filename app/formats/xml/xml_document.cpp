#include "formats/xml/xml_document.hpp"

#include "model/base/limits.hpp"

#include <QObject>
#include <QXmlStreamReader>

#include <algorithm>

namespace hitmask::app {
namespace {

using PieceKind = XmlPiece::Kind;

bool isWords(const XmlPiece& piece) {
    return piece.kind == PieceKind::Text && !piece.text.trimmed().isEmpty();
}

void readPieces(QXmlStreamReader& reader, XmlPiece& parent, int depth) {
    const auto add = [&](PieceKind kind, QStringView text, QStringView name = {}) {
        parent.children.push_back({name.toString(), {}, {}, kind, text.toString()});
    };
    if (depth > limits::nesting) {
        reader.raiseError(QObject::tr("It nests deeper than %1 levels.").arg(limits::nesting));
    }
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement()) {
            add(PieceKind::Element, {}, reader.qualifiedName());
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                parent.children.back().attributes.emplace_back(attribute.qualifiedName().toString(),
                                                               attribute.value().toString());
            }
            readPieces(reader, parent.children.back(), depth + 1);
        } else if (reader.isCharacters()) {
            add(PieceKind::Text, reader.text());
        } else if (reader.isComment()) {
            add(PieceKind::Comment, reader.text());
        } else if (reader.isProcessingInstruction()) {
            add(PieceKind::Instruction, reader.processingInstructionData(),
                reader.processingInstructionTarget());
        } else if (reader.isDTD()) {
            add(PieceKind::DocumentType, reader.text());
        }
    }
    const auto isText = [](const XmlPiece& piece) { return piece.kind == PieceKind::Text; };
    if (!std::ranges::all_of(parent.children, isText) && std::ranges::none_of(parent.children, isWords)) {
        std::erase_if(parent.children, isText);
    }
}

QString legalInXml(QString text) {
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code >= 0xFFFE) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

void writePiece(QXmlStreamWriter& writer, const XmlPiece& piece) {
    switch (piece.kind) {
    case PieceKind::Text: return writer.writeCharacters(piece.text);
    case PieceKind::Comment: return writer.writeComment(piece.text);
    case PieceKind::Instruction: return writer.writeProcessingInstruction(piece.name, piece.text);
    case PieceKind::DocumentType: return writer.writeDTD(piece.text);
    case PieceKind::Document: writer.writeStartDocument(); break;
    case PieceKind::Element: writer.writeStartElement(piece.name); break;
    }
    for (const auto& [name, value] : piece.attributes) {
        writer.writeAttribute(name, legalInXml(value));
    }
    // Indents among words would become part of them, and pile up with each export.
    const bool indents = writer.autoFormatting();
    writer.setAutoFormatting(indents && std::ranges::none_of(piece.children, isWords));
    for (const XmlPiece& child : piece.children) {
        writePiece(writer, child);
    }
    piece.kind == PieceKind::Document ? writer.writeEndDocument() : writer.writeEndElement();
    writer.setAutoFormatting(indents);
}

} // namespace

QString XmlPiece::attribute(const char* wanted) const {
    const auto found = std::ranges::find(attributes, wanted, &std::pair<QString, QString>::first);
    return found == attributes.end() ? QString() : found->second;
}

const XmlPiece* XmlPiece::child(const char* wanted) const {
    const auto found =
        std::ranges::find_if(children, [&](const XmlPiece& piece) { return piece.isElement(wanted); });
    return found == children.end() ? nullptr : &*found;
}

XmlPiece* XmlPiece::child(const char* wanted) {
    return const_cast<XmlPiece*>(std::as_const(*this).child(wanted));
}

XmlPiece parseXmlDocument(const FileData& file) {
    QXmlStreamReader reader(file.bytes);
    reader.setNamespaceProcessing(false);
    XmlPiece document{.name = {}, .kind = PieceKind::Document};
    readPieces(reader, document, 0);
    if (reader.hasError()) {
        throw ReadError{{file.path,
                         QObject::tr("It is not overwritten, since it is not valid XML at line %1: %2")
                             .arg(QString::number(reader.lineNumber()), reader.errorString()),
                         QObject::tr("Repair it, or export under another name.")}};
    }
    return document;
}

QByteArray xmlText(const XmlPiece& document) {
    QByteArray text;
    QXmlStreamWriter writer(&text);
    writer.setAutoFormatting(true);
    writer.setAutoFormattingIndent(1);
    writePiece(writer, document);
    return text;
}

} // namespace hitmask::app
