using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Rifle_N : Weapon
{
    public float critChance = 0.1f, critMultiplier = 2;
    public LineRenderer tracer;

    protected override void Fire()
    {
        if (!Physics.Raycast(muzzle.position, muzzle.forward, out RaycastHit hit, config.range)) return;
        float amount = Damage;
        if (UnityEngine.Random.value < critChance) amount *= critMultiplier;
        var victim = hit.collider.GetComponent<Health>();
        if (victim != null) victim.TakeDamage(amount, gameObject);
        if (tracer != null) StartCoroutine(Show(hit.point));
    }

    IEnumerator Show(Vector3 end)
    {
        tracer.SetPosition(1, end);
        tracer.enabled = true;
        yield return null;
        tracer.enabled = false;
    }
}
