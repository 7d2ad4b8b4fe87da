import re

from tests.support.console import PASSWORD, Client, add_operator, add_other_instance, console, hidden, text_of

NEW = "outra senha comprida"


def account(**changes):
    return {"usuario": "Bia", "senha": NEW, "papel": "operator", "empresas": "*", "ativo": "on"} | changes


async def test_an_admin_adds_an_account_that_can_sign_in_and_is_audited(admin):
    assert "Conta de bia criada" in text_of(await admin.post("/console/operadores", account()))
    async with Client(admin.app) as bia:
        assert (await bia.sign_in("bia", NEW)).url.path == "/console/fila"
    trail = text_of(await admin.get("/console/auditoria"))
    assert "chefe Criou a conta conta bia" in trail and "bia Entrou" in trail


async def test_a_refused_account_keeps_what_was_typed_but_not_the_password(admin):
    for changes, why in [
        ({"senha": "curta"}, "de 10 a 200 caracteres"),
        ({"usuario": "chefe"}, "já está em uso"),
        ({"usuario": "com espaço"}, "sem espaços"),
        ({"empresas": []}, "pelo menos uma empresa"),
    ]:
        page = await admin.post("/console/operadores", account(**changes))
        assert page.status_code in (409, 422) and why in text_of(page)
        assert f'value="{account(**changes)["usuario"]}"' in page.text and NEW not in page.text


async def test_suspending_disconnecting_or_removing_ends_a_sign_in_at_once(desk, admin):
    for name, path, form in [
        ("um", "", account(ativo="", senha="")),
        ("dois", "/desconectar", {}),
        ("três", "/remover", {}),
        ("quatro", "", account()),
    ]:
        async with console(desk.services, name, app=admin.app) as other:
            form |= {"versao": hidden(await admin.get("/console/operadores"), "versao", f"<b>{name}</b>")}
            assert (await admin.post(f"/console/operadores/{name}{path}", form)).status_code == 200
            assert (await other.get("/console/fila")).url.path == "/console/entrar"


async def test_an_admin_cannot_grant_more_than_they_have_nor_remove_themselves(desk):
    await add_other_instance(desk, "padaria")
    async with console(desk.services, "local", "admin", ["padaria"]) as local:
        assert (await local.post("/console/operadores", account())).status_code == 422
        assert (await local.post("/console/operadores", account(empresas="oficina"))).status_code == 404
        assert (await local.post("/console/operadores/local/remover")).status_code == 409
    assert [row.username for row in await desk.all("operators")] == ["local"]


async def test_changing_ones_password_needs_the_old_one_and_signs_other_browsers_out(ana):
    form = {"senha": PASSWORD, "senha_nova": NEW, "senha_repetida": NEW}
    async with Client(ana.app) as phone:
        await phone.sign_in("ana")
        assert "incorreta" in text_of(await ana.post("/console/conta/senha", form | {"senha": "errada"}))
        assert "diferentes" in text_of(await ana.post("/console/conta/senha", form | {"senha_repetida": "x"}))
        assert "Senha trocada" in text_of(await ana.post("/console/conta/senha", form))
        assert (await phone.get("/console/fila")).url.path == "/console/entrar"
        assert (await phone.sign_in("ana", NEW)).url.path == "/console/fila"


async def test_the_trail_says_what_changed_and_a_limited_admin_sees_her_own_accounts(desk, admin):
    for name in ("padaria", "farmacia"):
        await add_other_instance(desk, name)
    await add_operator(desk.services, "bia", instances=["padaria", "farmacia"])
    async with console(desk.services, "local", "admin", ["padaria", "farmacia"], app=admin.app) as local:
        for changes in ({"ativo": ""}, {"papel": "admin"}, {"papel": "admin"}):
            version = hidden(await local.get("/console/operadores"), "versao", "<b>bia</b>")
            form = account(senha="", empresas="padaria", versao=version, **changes)
            assert (await local.post("/console/operadores/bia", form)).status_code == 200
        await local.post("/console/operadores/bia/remover")
        trail = text_of(await local.get("/console/auditoria"))
    assert re.findall(r"local ([A-Z][\w ]+?) conta bia", trail)[::-1] == [
        "Suspendeu a conta",
        "Tirou o acesso a uma empresa",
        "Reativou a conta",
        "Tornou administrador",
        "Removeu a conta",
    ]
    assert "conta chefe" not in trail and "conta chefe" in text_of(await admin.get("/console/auditoria"))
